package jhorn.internal;

/** The argument checks that many models share, with the JDK's messages. */
public final class Faults {
    private Faults() {}

    /** For where the JDK dereferences its argument, rather than calling Objects.requireNonNull. */
    public static void checkNotNull(Object value) {
        if (value == null) throw Checks.unworded(new NullPointerException());
    }

    /** As Objects.requireNonNull, which the harness takes for a part of the user's own interface. */
    public static void rejectNull(Object value) {
        if (value == null) throw new NullPointerException();
    }

    public static void checkIndex(int index, int length) {
        if (index < 0 || index >= length) throw new IndexOutOfBoundsException(badIndex(index, length));
    }

    public static void checkRange(int from, int to, int length) {
        if (from < 0 || from > to || to > length) throw new IndexOutOfBoundsException(badRange(from, to, length));
    }

    public static void checkSpan(int from, int size, int length) {
        if (!isSpan(from, size, length)) throw new IndexOutOfBoundsException(badSpan(from, size, length));
    }

    public static void checkStringIndex(int index, int length) {
        if (index < 0 || index >= length) throw new StringIndexOutOfBoundsException(badIndex(index, length));
    }

    public static void checkStringRange(int from, int to, int length) {
        if (from < 0 || from > to || to > length) throw new StringIndexOutOfBoundsException(badRange(from, to, length));
    }

    public static void checkStringSpan(int from, int size, int length) {
        if (!isSpan(from, size, length)) throw new StringIndexOutOfBoundsException(badSpan(from, size, length));
    }

    public static boolean isSpan(int from, int size, int length) {
        return from >= 0 && size >= 0 && length >= 0 && size <= length - from;
    }

    public static String badIndex(int index, int length) {
        return "Index " + index + " out of bounds for length " + length;
    }

    private static String badRange(int from, int to, int length) {
        return "Range [" + from + ", " + to + ") out of bounds for length " + length;
    }

    private static String badSpan(int from, int size, int length) {
        return "Range [" + from + ", " + from + " + " + size + ") out of bounds for length " + length;
    }
}
