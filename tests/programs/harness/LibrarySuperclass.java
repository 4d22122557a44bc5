// expect: unknown
// output: inherits from java.util.ArrayList

/** The inherited methods of a library class could break the invariant. */
public class LibrarySuperclass extends java.util.ArrayList<String> {
    public void check() {
        assert size() == 0;
    }
}
