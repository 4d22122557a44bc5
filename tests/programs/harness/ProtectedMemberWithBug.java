// expect: unsafe

/** A member class that is not private is open to the client. */
public class ProtectedMemberWithBug {
    private int level;

    protected class Editor {
        public Editor() { level = -1; }
    }

    public void check() { assert level >= 0; }
}
