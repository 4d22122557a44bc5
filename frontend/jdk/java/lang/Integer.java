package java.lang;

import jhorn.internal.Digits;
import jhorn.internal.Native;

public final class Integer extends Number implements Comparable<Integer> {
    public static final int MAX_VALUE = 0x7fffffff;
    public static final int MIN_VALUE = -MAX_VALUE - 1;
    public static final int SIZE = 32;
    public static final int BYTES = 4;

    private static Integer[] cache;

    private final int value;

    public Integer(int value) { this.value = value; }
    public Integer(String text) { this(parseInt(text)); }

    /** Small values share their boxes. The assumption always holds: it spares the provers the cache's invariant. */
    public static Integer valueOf(int value) {
        if (!Native.sharesBoxes() || value < -128 || value > 127) return new Integer(value);
        if (cache == null) cache = new Integer[256];
        Integer box = cache[value + 128];
        if (box == null) return cache[value + 128] = new Integer(value);
        Native.assume(box.value == value);
        return box;
    }

    public byte byteValue() { return (byte) value; }
    public short shortValue() { return (short) value; }
    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public boolean equals(Object other) { return other instanceof Integer && ((Integer) other).value == value; }
    public int compareTo(Integer other) { return compare(value, other.value); }

    public static Integer valueOf(String text) { return valueOf(parseInt(text)); }
    public static Integer valueOf(String text, int radix) { return valueOf(parseInt(text, radix)); }
    public static int parseInt(String text) { return parseInt(text, 10); }
    public static int parseInt(String text, int radix) { return (int) Digits.parse(text, radix, MAX_VALUE); }
    public static String toString(int value) { return Native.longToString(value); }
    public static int hashCode(int value) { return value; }
    public static int compare(int x, int y) { return x < y ? -1 : x == y ? 0 : 1; }
    public static Integer decode(String text) { return valueOf((int) Digits.decode(text, MAX_VALUE)); }
    public static String toString(int value, int radix) { return Digits.signed(value, radix); }
    public static String toBinaryString(int value) { return Digits.unsigned(toUnsignedLong(value), 1); }
    public static String toOctalString(int value) { return Digits.unsigned(toUnsignedLong(value), 3); }
    public static String toHexString(int value) { return Digits.unsigned(toUnsignedLong(value), 4); }

    public static int sum(int x, int y) { return x + y; }
    public static int min(int x, int y) { return Math.min(x, y); }
    public static int max(int x, int y) { return Math.max(x, y); }
    public static int signum(int value) { return compare(value, 0); }
    public static int compareUnsigned(int x, int y) { return compare(x ^ MIN_VALUE, y ^ MIN_VALUE); }
    public static int lowestOneBit(int value) { return value & -value; }
    public static int rotateLeft(int value, int distance) { return value << distance | value >>> -distance; }
    public static int rotateRight(int value, int distance) { return value >>> distance | value << -distance; }
    public static int numberOfTrailingZeros(int value) { return bitCount(lowestOneBit(value) - 1); }
    public static int numberOfLeadingZeros(int value) { return Long.numberOfLeadingZeros(toUnsignedLong(value)) - 32; }
    public static int highestOneBit(int value) { return (int) Long.highestOneBit(toUnsignedLong(value)); }
    public static int bitCount(int value) { return Long.bitCount(toUnsignedLong(value)); }
    public static int reverse(int value) { return (int) (Long.reverse(value) >>> 32); }
    public static int reverseBytes(int value) { return (int) (Long.reverseBytes(value) >>> 32); }

    public static long toUnsignedLong(int value) { return value & 0xffffffffL; }
    public static String toUnsignedString(int value) { return Native.longToString(toUnsignedLong(value)); }
    public static int divideUnsigned(int x, int y) { return (int) (toUnsignedLong(x) / toUnsignedLong(y)); }
    public static int remainderUnsigned(int x, int y) { return (int) (toUnsignedLong(x) % toUnsignedLong(y)); }
}
