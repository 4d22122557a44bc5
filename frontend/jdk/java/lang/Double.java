package java.lang;

import jhorn.internal.FloatingText;
import jhorn.internal.Native;

public final class Double extends Number implements Comparable<Double> {
    public static final double POSITIVE_INFINITY = 1.0 / 0.0;
    public static final double NEGATIVE_INFINITY = -1.0 / 0.0;
    public static final double NaN = 0.0 / 0.0;
    public static final double MAX_VALUE = 1.7976931348623157e308;
    public static final double MIN_VALUE = 4.9e-324;
    public static final double MIN_NORMAL = 2.2250738585072014e-308;
    public static final int MAX_EXPONENT = 1023;
    public static final int MIN_EXPONENT = -1022;
    public static final int SIZE = 64;
    public static final int BYTES = 8;

    private final double value;

    public Double(double value) { this.value = value; }
    public Double(String text) { this(parseDouble(text)); }

    public byte byteValue() { return (byte) value; }
    public short shortValue() { return (short) value; }
    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public float floatValue() { return (float) value; }
    public double doubleValue() { return value; }
    public boolean isNaN() { return isNaN(value); }
    public boolean isInfinite() { return isInfinite(value); }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public boolean equals(Object other) { return other instanceof Double && compareTo((Double) other) == 0; }
    public int compareTo(Double other) { return compare(value, other.value); }

    public static Double valueOf(double value) { return new Double(value); }
    public static Double valueOf(String text) { return new Double(text); }
    public static double parseDouble(String text) { return FloatingText.parse(text, false); }
    public static boolean isNaN(double value) { return value != value; }
    public static boolean isInfinite(double value) { return value == POSITIVE_INFINITY | value == NEGATIVE_INFINITY; }
    public static boolean isFinite(double value) { return value > NEGATIVE_INFINITY & value < POSITIVE_INFINITY; }
    public static double sum(double x, double y) { return x + y; }
    public static double min(double x, double y) { return Math.min(x, y); }
    public static double max(double x, double y) { return Math.max(x, y); }
    public static int hashCode(double value) { return Long.hashCode(Native.doubleToBits(value)); }
    public static long doubleToLongBits(double value) { return Native.doubleToBits(value); }
    public static double longBitsToDouble(long bits) { return Native.bitsToDouble(bits); }

    public static long doubleToRawLongBits(double value) {
        if (isNaN(value)) throw Native.unsupported("the raw bits of a NaN have no model");
        return Native.doubleToBits(value);
    }

    public static int compare(double x, double y) {
        return x < y ? -1 : x > y ? 1 : Long.compare(Native.doubleToBits(x), Native.doubleToBits(y));
    }

    /** The texts of the zeros, the infinities and NaN are interned. */
    public static String toString(double value) {
        String text = Native.doubleToString(value);
        return value != 0 & isFinite(value) ? text : Native.intern(text);
    }
}
