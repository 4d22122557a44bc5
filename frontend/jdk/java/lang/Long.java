package java.lang;

import jhorn.internal.Digits;
import jhorn.internal.Native;

public final class Long extends Number implements Comparable<Long> {
    public static final long MAX_VALUE = 0x7fffffffffffffffL;
    public static final long MIN_VALUE = -MAX_VALUE - 1;
    public static final int SIZE = 64;
    public static final int BYTES = 8;

    private static Long[] cache;

    private final long value;

    public Long(long value) { this.value = value; }
    public Long(String text) { this(parseLong(text)); }

    /** See Integer.valueOf. */
    public static Long valueOf(long value) {
        if (!Native.sharesBoxes() || value < -128 || value > 127) return new Long(value);
        if (cache == null) cache = new Long[256];
        Long box = cache[(int) value + 128];
        if (box == null) return cache[(int) value + 128] = new Long(value);
        Native.assume(box.value == value);
        return box;
    }

    public byte byteValue() { return (byte) value; }
    public short shortValue() { return (short) value; }
    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public boolean equals(Object other) { return other instanceof Long && ((Long) other).value == value; }
    public int compareTo(Long other) { return compare(value, other.value); }

    public static Long valueOf(String text) { return valueOf(parseLong(text)); }
    public static Long valueOf(String text, int radix) { return valueOf(parseLong(text, radix)); }
    public static long parseLong(String text) { return parseLong(text, 10); }
    public static long parseLong(String text, int radix) { return Digits.parse(text, radix, MAX_VALUE); }
    public static String toString(long value) { return Native.longToString(value); }
    public static int hashCode(long value) { return (int) (value ^ value >>> 32); }
    public static int compare(long x, long y) { return x < y ? -1 : x == y ? 0 : 1; }
    public static Long decode(String text) { return valueOf(Digits.decode(text, MAX_VALUE)); }
    public static String toString(long value, int radix) { return Digits.signed(value, radix); }
    public static String toBinaryString(long value) { return Digits.unsigned(value, 1); }
    public static String toOctalString(long value) { return Digits.unsigned(value, 3); }
    public static String toHexString(long value) { return Digits.unsigned(value, 4); }

    public static String toUnsignedString(long value) {
        if (value >= 0) return toString(value);
        long tens = (value >>> 1) / 5;
        return toString(tens) + (value - 10 * tens);
    }

    public static long sum(long x, long y) { return x + y; }
    public static long min(long x, long y) { return Math.min(x, y); }
    public static long max(long x, long y) { return Math.max(x, y); }
    public static int signum(long value) { return compare(value, 0); }
    public static int compareUnsigned(long x, long y) { return compare(x ^ MIN_VALUE, y ^ MIN_VALUE); }
    public static long lowestOneBit(long value) { return value & -value; }
    public static long rotateLeft(long value, int distance) { return value << distance | value >>> -distance; }
    public static long rotateRight(long value, int distance) { return value >>> distance | value << -distance; }
    public static int numberOfTrailingZeros(long value) { return bitCount(lowestOneBit(value) - 1); }
    public static int numberOfLeadingZeros(long value) { return bitCount(~fillBelow(value)); }
    public static long highestOneBit(long value) { return value & ~(fillBelow(value) >>> 1); }

    public static int bitCount(long value) {
        long pairs = (value & 0x5555555555555555L) + (value >>> 1 & 0x5555555555555555L);
        long nibbles = (pairs & 0x3333333333333333L) + (pairs >>> 2 & 0x3333333333333333L);
        long bytes = (nibbles & 0x0f0f0f0f0f0f0f0fL) + (nibbles >>> 4 & 0x0f0f0f0f0f0f0f0fL);
        return (int) (bytes * 0x0101010101010101L >>> 56);
    }

    public static long reverse(long value) {
        long inPairs = swapGroups(value, 1, 0x5555555555555555L);
        return reverseBytes(swapGroups(swapGroups(inPairs, 2, 0x3333333333333333L), 4, 0x0f0f0f0f0f0f0f0fL));
    }

    public static long reverseBytes(long value) {
        return rotateLeft(swapGroups(swapGroups(value, 8, 0x00ff00ff00ff00ffL), 16, 0x0000ffff0000ffffL), 32);
    }

    private static long swapGroups(long value, int width, long mask) {
        return (value & mask) << width | value >>> width & mask;
    }

    /** Sets every bit below the highest one. */
    private static long fillBelow(long value) {
        value |= value >>> 1;
        value |= value >>> 2;
        value |= value >>> 4;
        value |= value >>> 8;
        value |= value >>> 16;
        return value | value >>> 32;
    }
}
