package jhorn.internal;

/** Integers to and from text, in any radix. */
public final class Digits {
    private Digits() {}

    public static String signed(long value, int radix) {
        if (radix == 10 || radix < 2 || radix > 36) return Native.longToString(value);
        String text = "";
        long rest = value;
        do {
            text = Character.forDigit((int) Math.abs(rest % radix), radix) + text;
            rest /= radix;
        } while (rest != 0);
        return value < 0 ? "-" + text : text;
    }

    /** The bits of the value, `width` of them to a digit. */
    public static String unsigned(long value, int width) {
        String text = "";
        do {
            text = Native.charAt("0123456789abcdef", (int) value & ((1 << width) - 1)) + text;
            value >>>= width;
        } while (value != 0);
        return text;
    }

    /** Parses a number from `-max - 1` to `max`. It counts downwards, where there is room for the least value. */
    public static long parse(String text, int radix, long max) {
        if (text == null) throw new NumberFormatException("Cannot parse null string");
        if (radix < 2) throw new NumberFormatException("radix " + radix + " less than Character.MIN_RADIX");
        if (radix > 36) throw new NumberFormatException("radix " + radix + " greater than Character.MAX_RADIX");
        int length = Native.length(text);
        if (length == 0) throw malformed(text, radix);
        char sign = Native.charAt(text, 0);
        int start = sign == '-' || sign == '+' ? 1 : 0;
        if (start == length) throw malformed(text, radix);
        long least = sign == '-' ? -max - 1 : -max;
        long negated = 0;
        for (int i = start; i < length; i++) {
            int digit = Character.digit(Native.charAt(text, i), radix);
            if (digit < 0 || negated < least / radix || negated * radix < least + digit) throw malformed(text, radix);
            negated = negated * radix - digit;
        }
        return sign == '-' ? negated : -negated;
    }

    /** Parses a byte or a short. */
    public static int parseNarrow(String text, int radix, int max) {
        int value = Integer.parseInt(text, radix);
        if (value > max || value < -max - 1) {
            throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
        }
        return value;
    }

    /** Parses a number whose prefix gives its radix. */
    public static long decode(String text, long max) {
        if (text.isEmpty()) throw new NumberFormatException("Zero length string");
        String sign = text.startsWith("-") ? "-" : "";
        String rest = text.startsWith("-") || text.startsWith("+") ? text.substring(1) : text;
        int radix = 10;
        if (rest.startsWith("0x") || rest.startsWith("0X") || rest.startsWith("#")) {
            radix = 16;
            rest = rest.substring(rest.startsWith("#") ? 1 : 2);
        } else if (rest.startsWith("0") && rest.length() > 1) {
            radix = 8;
            rest = rest.substring(1);
        }
        if (rest.startsWith("-") || rest.startsWith("+")) {
            throw new NumberFormatException("Sign character in wrong position");
        }
        return parse(sign + rest, radix, max);
    }

    private static NumberFormatException malformed(String text, int radix) {
        String where = radix == 10 ? "" : " under radix " + radix;
        return new NumberFormatException("For input string: \"" + text + "\"" + where);
    }
}
