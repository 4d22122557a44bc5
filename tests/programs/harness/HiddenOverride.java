// expect: safe

/** An anonymous class may override a method of Object. */
public enum HiddenOverride {
    PLAIN,
    SPECIAL {
        public String toString() {
            assert this == SPECIAL;
            return "special";
        }
    }
}
