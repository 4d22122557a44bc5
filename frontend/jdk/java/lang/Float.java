package java.lang;

import jhorn.internal.FloatingText;
import jhorn.internal.Native;

public final class Float extends Number implements Comparable<Float> {
    public static final float POSITIVE_INFINITY = 1.0f / 0.0f;
    public static final float NEGATIVE_INFINITY = -1.0f / 0.0f;
    public static final float NaN = 0.0f / 0.0f;
    public static final float MAX_VALUE = 3.4028235e38f;
    public static final float MIN_VALUE = 1.4e-45f;
    public static final float MIN_NORMAL = 1.17549435e-38f;
    public static final int MAX_EXPONENT = 127;
    public static final int MIN_EXPONENT = -126;
    public static final int SIZE = 32;
    public static final int BYTES = 4;

    private final float value;

    public Float(float value) { this.value = value; }
    public Float(double value) { this((float) value); }
    public Float(String text) { this(parseFloat(text)); }

    public byte byteValue() { return (byte) value; }
    public short shortValue() { return (short) value; }
    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean isNaN() { return isNaN(value); }
    public boolean isInfinite() { return isInfinite(value); }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public boolean equals(Object other) { return other instanceof Float && compareTo((Float) other) == 0; }
    public int compareTo(Float other) { return compare(value, other.value); }

    public static Float valueOf(float value) { return new Float(value); }
    public static Float valueOf(String text) { return new Float(text); }
    public static float parseFloat(String text) { return (float) FloatingText.parse(text, true); }
    public static boolean isNaN(float value) { return value != value; }
    public static boolean isInfinite(float value) { return value == POSITIVE_INFINITY | value == NEGATIVE_INFINITY; }
    public static boolean isFinite(float value) { return value > NEGATIVE_INFINITY & value < POSITIVE_INFINITY; }
    public static float sum(float x, float y) { return x + y; }
    public static float min(float x, float y) { return Math.min(x, y); }
    public static float max(float x, float y) { return Math.max(x, y); }
    public static int hashCode(float value) { return Native.floatToBits(value); }
    public static int floatToIntBits(float value) { return Native.floatToBits(value); }
    public static float intBitsToFloat(int bits) { return Native.bitsToFloat(bits); }

    public static int floatToRawIntBits(float value) {
        if (isNaN(value)) throw Native.unsupported("the raw bits of a NaN have no model");
        return Native.floatToBits(value);
    }

    public static int compare(float x, float y) {
        return x < y ? -1 : x > y ? 1 : Integer.compare(Native.floatToBits(x), Native.floatToBits(y));
    }

    /** The texts of the zeros, the infinities and NaN are interned. */
    public static String toString(float value) {
        String text = Native.floatToString(value);
        return value != 0 & isFinite(value) ? text : Native.intern(text);
    }
}
