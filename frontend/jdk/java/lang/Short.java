package java.lang;

import jhorn.internal.Digits;
import jhorn.internal.Native;

public final class Short extends Number implements Comparable<Short> {
    public static final short MAX_VALUE = 32767;
    public static final short MIN_VALUE = -MAX_VALUE - 1;
    public static final int SIZE = 16;
    public static final int BYTES = 2;

    private static Short[] cache;

    private final short value;

    public Short(short value) { this.value = value; }
    public Short(String text) { this(parseShort(text)); }

    /** See Integer.valueOf. */
    public static Short valueOf(short value) {
        if (!Native.sharesBoxes() || value < -128 || value > 127) return new Short(value);
        if (cache == null) cache = new Short[256];
        Short box = cache[value + 128];
        if (box == null) return cache[value + 128] = new Short(value);
        Native.assume(box.value == value);
        return box;
    }

    public byte byteValue() { return (byte) value; }
    public short shortValue() { return value; }
    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public boolean equals(Object other) { return other instanceof Short && ((Short) other).value == value; }
    public int compareTo(Short other) { return compare(value, other.value); }

    public static Short valueOf(String text) { return valueOf(parseShort(text)); }
    public static Short valueOf(String text, int radix) { return valueOf(parseShort(text, radix)); }
    public static short parseShort(String text) { return parseShort(text, 10); }
    public static String toString(short value) { return Native.longToString(value); }
    public static int hashCode(short value) { return value; }
    public static int compare(short x, short y) { return x - y; }
    public static int toUnsignedInt(short value) { return value & 0xffff; }

    public static short parseShort(String text, int radix) {
        return (short) Digits.parseNarrow(text, radix, MAX_VALUE);
    }
}
