package java.lang;

import java.io.Serializable;

public final class Boolean implements Serializable, Comparable<Boolean> {
    public static final Boolean TRUE = new Boolean(true);
    public static final Boolean FALSE = new Boolean(false);

    private final boolean value;

    public Boolean(boolean value) { this.value = value; }
    public Boolean(String text) { this(parseBoolean(text)); }

    public static Boolean valueOf(boolean value) { return value ? TRUE : FALSE; }
    public static Boolean valueOf(String text) { return valueOf(parseBoolean(text)); }
    public static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }
    public static String toString(boolean value) { return value ? "true" : "false"; }
    public static int hashCode(boolean value) { return value ? 1231 : 1237; }
    public static int compare(boolean x, boolean y) { return x == y ? 0 : x ? 1 : -1; }
    public static boolean logicalAnd(boolean x, boolean y) { return x & y; }
    public static boolean logicalOr(boolean x, boolean y) { return x | y; }
    public static boolean logicalXor(boolean x, boolean y) { return x ^ y; }

    public boolean booleanValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public boolean equals(Object other) { return other instanceof Boolean && ((Boolean) other).value == value; }
    public int compareTo(Boolean other) { return compare(value, other.value); }
}
