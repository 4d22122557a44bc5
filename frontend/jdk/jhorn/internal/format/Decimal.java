package jhorn.internal.format;

import jhorn.internal.Native;

/** The digits that Double.toString gives a finite number that is not negative. Formatter rounds those, half up. */
final class Decimal {
    /** Without leading zeros, so empty for zero. */
    private String digits = "";
    /** How many of the digits stand before the point; it may be negative, or more than there are. */
    private int point;

    Decimal(double value) {
        String text = Native.doubleToString(value);
        int marker = Native.indexOf(text, "E", 0);
        int end = marker < 0 ? Native.length(text) : marker;
        point = Native.indexOf(text, ".", 0) + exponentFrom(text, end + 1);
        for (int i = 0; i < end; i++) {
            char c = Native.charAt(text, i);
            if (c == '0' && Native.length(digits) == 0) point--;
            else if (c != '.') digits += c;
        }
        if (value == 0) point = 1;
    }

    private Decimal(long units, int places) {
        if (units > 0) digits = Native.longToString(units);
        point = Native.length(digits) - places;
    }

    static String plain(double value, int places) {
        long units = Rounding.units(value, places);
        return (units < 0 ? new Decimal(value) : new Decimal(units, places)).plain(places);
    }

    private String plain(int places) {
        round(point + places);
        return (point > 0 ? between(0, point) : "0") + fraction(point, places);
    }

    String scientific(int places) {
        round(1 + places);
        int exponent = Math.abs(point - 1);
        return between(0, 1) + fraction(1, places) + (point > 0 ? "e+" : "e-") + (exponent < 10 ? "0" : "") + exponent;
    }

    private static int exponentFrom(String text, int start) {
        int size = 0;
        int sign = 1;
        for (int i = start; i < Native.length(text); i++) {
            if (Native.charAt(text, i) == '-') sign = -1;
            else size = 10 * size + Native.charAt(text, i) - '0';
        }
        return sign < 0 ? -size : size;
    }

    private String fraction(int from, int places) { return places == 0 ? "" : "." + between(from, from + places); }
    private char digit(int at) { return at >= 0 && at < Native.length(digits) ? Native.charAt(digits, at) : '0'; }

    private String between(int from, int to) {
        String text = "";
        for (int i = from; i < to; i++) text += digit(i);
        return text;
    }

    private void round(int kept) {
        if (digit(kept) < '5') return;
        int last = kept - 1;
        while (digit(last) == '9') last--;
        digits = between(0, last) + (char) (digit(last) + 1);
        if (last < 0) point++;
    }
}
