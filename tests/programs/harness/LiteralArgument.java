// expect: safe

/** A string argument may be the very object of a literal. */
public class LiteralArgument {
    public static void greet(String name) {
        assert name != null;
    }
}
