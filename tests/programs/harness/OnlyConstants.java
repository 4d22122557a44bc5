// expect: safe

/** A class with nothing to call is still initialised when a field is read. */
public final class OnlyConstants {
    private static int parts = 2;
    public static final int SHARE = 100 / parts;

    private OnlyConstants() {}
}
