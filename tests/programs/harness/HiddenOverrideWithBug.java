// expect: unsafe

/** An anonymous class may override a method of Object. */
public enum HiddenOverrideWithBug {
    PLAIN,
    SPECIAL {
        public String toString() {
            assert this != SPECIAL;
            return "special";
        }
    }
}
