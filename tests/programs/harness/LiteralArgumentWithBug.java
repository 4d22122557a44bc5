// expect: unsafe

/** A string argument may be the very object of a literal. */
public class LiteralArgumentWithBug {
    public static void greet(String name) {
        assert name != "";
    }
}
