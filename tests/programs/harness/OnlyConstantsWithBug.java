// expect: unsafe
// output: its cause is java.lang.ArithmeticException: / by zero

/** A class with nothing to call is still initialised when a field is read. */
public final class OnlyConstantsWithBug {
    private static int parts = 0;
    public static final int SHARE = 100 / parts;

    private OnlyConstantsWithBug() {}
}
