// expect: unsafe

/** The printed client calls the overload that failed. */
public class OverloadsWithBug {
    public static void take(OverloadsWithBug same) {}

    public static void take(long value) {}

    public static void take(byte value) {
        assert value < Byte.MAX_VALUE;
    }
}
