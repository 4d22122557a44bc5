package java.lang;

import jhorn.internal.Digits;
import jhorn.internal.Native;

public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MAX_VALUE = 127;
    public static final byte MIN_VALUE = -MAX_VALUE - 1;
    public static final int SIZE = 8;
    public static final int BYTES = 1;

    private static Byte[] cache;

    private final byte value;

    public Byte(byte value) { this.value = value; }
    public Byte(String text) { this(parseByte(text)); }

    /** See Integer.valueOf. */
    public static Byte valueOf(byte value) {
        if (cache == null) cache = new Byte[256];
        Byte box = cache[value + 128];
        if (box == null) return cache[value + 128] = new Byte(value);
        Native.assume(box.value == value);
        return box;
    }

    public byte byteValue() { return value; }
    public short shortValue() { return value; }
    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public boolean equals(Object other) { return other instanceof Byte && ((Byte) other).value == value; }
    public int compareTo(Byte other) { return compare(value, other.value); }

    public static Byte valueOf(String text) { return valueOf(parseByte(text)); }
    public static Byte valueOf(String text, int radix) { return valueOf(parseByte(text, radix)); }
    public static byte parseByte(String text) { return parseByte(text, 10); }
    public static byte parseByte(String text, int radix) { return (byte) Digits.parseNarrow(text, radix, MAX_VALUE); }
    public static String toString(byte value) { return Native.longToString(value); }
    public static int hashCode(byte value) { return value; }
    public static int compare(byte x, byte y) { return x - y; }
    public static int toUnsignedInt(byte value) { return value & 0xff; }
}
