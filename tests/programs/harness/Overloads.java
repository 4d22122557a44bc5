// expect: safe

/** The printed client calls the overload that failed. */
public class Overloads {
    public static void take(Overloads same) {}

    public static void take(long value) {}

    public static void take(byte value) {
        assert value <= Byte.MAX_VALUE;
    }
}
