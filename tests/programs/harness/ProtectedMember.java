// expect: safe

/** A member class that is not private is open to the client. */
public class ProtectedMember {
    private int level;

    protected class Editor {
        public Editor() { level = 1; }
    }

    public void check() { assert level >= 0; }
}
