package jhorn.internal.format;

import java.util.Formattable;
import java.util.IllegalFormatConversionException;
import jhorn.internal.Native;
import jhorn.internal.Text;

/**
 * Lays out one value of a format whose flags are known to be legal; a width or precision of -1 is none. Lowering calls
 * these directly for a literal format. No index is checked here, so the provers see at once that nothing can fail.
 */
final class Layout {
    private Layout() {}

    static String string(String value, String flags, int width, int precision) {
        String text = value == null ? "null" : value;
        if (precision >= 0 && precision < Native.length(text)) text = Native.substring(text, 0, precision);
        return padded(text, flags, width);
    }

    static String object(Object value, String flags, int width, int precision) {
        if (value instanceof Formattable) throw Native.unsupported("java.util.Formattable has no model");
        String text = value == null ? "null" : value.toString();
        if (text == null) throw Native.unsupported("formatting an object whose toString gives null has no model");
        return string(text, flags, width, precision);
    }

    static String truth(boolean value, String flags, int width, int precision) {
        return string(String.valueOf(value), flags, width, precision);
    }

    static String character(char value, String flags, int width, int precision) {
        return string(String.valueOf(value), flags, width, precision);
    }

    static String integer(long value, String flags, int width, int precision) {
        String text = Native.longToString(value);
        if (width < 0 && Native.length(flags) == 0) return text;
        String digits = Native.substring(text, value < 0 ? 1 : 0, Native.length(text));
        return signed(value < 0, grouped(digits, flags), flags, width);
    }

    static String boxedInteger(Object value, String flags, int width, int precision) {
        if (value == null) return string(null, flags, width, precision);
        if (value instanceof BigNumber big) return big(big.$formatted('d', 0), flags, width);
        bitsOf(value, 'd');
        return integer(((Number) value).longValue(), flags, width, precision);
    }

    static String decimal(double value, String flags, int width, int precision) {
        if (!Double.isFinite(value)) return notFinite(value, flags, width);
        String digits = Decimal.plain(Math.abs(value), precision < 0 ? 6 : precision);
        return signed(Double.compare(value, 0.0) < 0, grouped(digits, flags), flags, width);
    }

    static String boxedDecimal(Object value, String flags, int width, int precision) {
        if (value == null) return string(null, flags, width, precision);
        if (value instanceof BigNumber big) {
            return big(big.$formatted('f', precision < 0 ? 6 : precision), flags, width);
        }
        return decimal(realOf(value, 'f'), flags, width, precision);
    }

    static String scientific(double value, String flags, int width, int precision) {
        if (!Double.isFinite(value)) return notFinite(value, flags, width);
        String digits = new Decimal(Math.abs(value)).scientific(precision < 0 ? 6 : precision);
        return signed(Double.compare(value, 0.0) < 0, digits, flags, width);
    }

    /** Zeros go between the prefix and the digits. */
    static String number(String prefix, String digits, String flags, int width) {
        int zeros = has(flags, "0") ? width - Native.length(prefix) - Native.length(digits) : 0;
        return padded(prefix + Text.repeat("0", zeros) + digits, flags, width);
    }

    /** The width of a boxed integer. Any other value does not fit the conversion. */
    static int bitsOf(Object value, char conversion) {
        if (value instanceof Integer) return 32;
        if (value instanceof Long) return 64;
        if (value instanceof Short) return 16;
        if (value instanceof Byte) return 8;
        throw misfit(value, conversion);
    }

    static double realOf(Object value, char conversion) {
        if (value instanceof Double || value instanceof Float) return ((Number) value).doubleValue();
        throw misfit(value, conversion);
    }

    private static RuntimeException misfit(Object value, char conversion) {
        if (value instanceof BigNumber) throw Native.unsupported("this format of a big number has no model");
        return new IllegalFormatConversionException(conversion, value.getClass());
    }

    private static String big(String text, String flags, int width) {
        boolean negative = Native.charAt(text, 0) == '-';
        String digits = Native.substring(text, negative ? 1 : 0, Native.length(text));
        return signed(negative, grouped(digits, flags), flags, width);
    }

    private static boolean has(String flags, String flag) { return Native.indexOf(flags, flag, 0) >= 0; }
    private static String closing(boolean negative, String flags) { return negative && has(flags, "(") ? ")" : ""; }

    private static String sign(boolean negative, String flags) {
        if (negative) return has(flags, "(") ? "(" : "-";
        return has(flags, "+") ? "+" : has(flags, " ") ? " " : "";
    }

    private static String signed(boolean negative, String digits, String flags, int width) {
        return number(sign(negative, flags), digits + closing(negative, flags), flags, width);
    }

    private static String notFinite(double value, String flags, int width) {
        String text = Double.isNaN(value) ? "NaN" : sign(value < 0, flags) + "Infinity" + closing(value < 0, flags);
        return padded(text, flags, width);
    }

    private static String padded(String text, String flags, int width) {
        if (width < 0) return text;
        String padding = Text.repeat(" ", width - Native.length(text));
        return has(flags, "-") ? text + padding : padding + text;
    }

    private static String grouped(String number, String flags) {
        if (!has(flags, ",")) return number;
        int point = Native.indexOf(number, ".", 0);
        for (int at = (point < 0 ? Native.length(number) : point) - 3; at > 0; at -= 3) {
            number = Native.substring(number, 0, at) + "," + Native.substring(number, at, Native.length(number));
        }
        return number;
    }
}
