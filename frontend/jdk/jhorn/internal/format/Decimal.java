package jhorn.internal.format;

import jhorn.internal.Native;

/** The digits that Double.toString gives a finite number that is not negative. Formatter rounds those, half up. */
final class Decimal {
    /** Without leading zeros, so empty for zero. */
    private String digits;
    /** How many of the digits stand before the point; it may be negative, or more than there are. */
    private int point;

    Decimal(double value) {
        String text = Native.doubleToString(value);
        int exponent = text.indexOf('E');
        int dot = text.indexOf('.');
        digits = text.substring(0, dot) + text.substring(dot + 1, exponent < 0 ? text.length() : exponent);
        point = dot + (exponent < 0 ? 0 : Integer.parseInt(text.substring(exponent + 1)));
        for (; digits.startsWith("0"); point--) digits = digits.substring(1);
        if (digits.isEmpty()) point = 1;
    }

    String plain(int places) {
        round(point + places);
        return (point > 0 ? between(0, point) : "0") + fraction(point, places);
    }

    String scientific(int places) {
        round(1 + places);
        int exponent = Math.abs(point - 1);
        return between(0, 1) + fraction(1, places) + (point > 0 ? "e+" : "e-") + (exponent < 10 ? "0" : "") + exponent;
    }

    private String fraction(int from, int places) { return places == 0 ? "" : "." + between(from, from + places); }
    private char digit(int index) { return index >= 0 && index < digits.length() ? digits.charAt(index) : '0'; }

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
