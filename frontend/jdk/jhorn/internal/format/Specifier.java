package jhorn.internal.format;

import java.util.FormatFlagsConversionMismatchException;
import java.util.Formattable;
import java.util.IllegalFormatConversionException;
import java.util.IllegalFormatPrecisionException;
import java.util.MissingFormatArgumentException;
import java.util.UnknownFormatConversionException;
import jhorn.internal.Digits;
import jhorn.internal.Native;
import jhorn.internal.Text;

/** One `%...` of a format. Flags that its conversion does not allow have no model. */
final class Specifier {
    /** Where it ends in the format. */
    int end;
    /** Counts from 1; 0 is the next argument. */
    int position;

    private final String format;
    private final String flags;
    private final int width;
    private final int precision;
    private final char conversion;

    Specifier(String format, int start) {
        this.format = format;
        end = start + 1;
        position = number();
        if (position == 0 && sees("$")) throw unknown();
        if (position < 0 || !sees("$")) position = 0;
        end = position > 0 ? end + 1 : start + 1;
        int firstFlag = end;
        while (sees("-#+ 0,(<")) end++;
        flags = format.substring(firstFlag, end);
        width = number();
        boolean hasPoint = sees(".");
        if (hasPoint) end++;
        precision = hasPoint ? number() : -1;
        if (hasPoint && precision < 0 || !sees("%abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")) {
            int blamed = Math.min(start + 1, format.length() - 1);
            throw new UnknownFormatConversionException(format.substring(blamed, blamed + 1));
        }
        conversion = format.charAt(end++);
        check();
    }

    boolean has(char flag) { return flags.indexOf(flag) >= 0; }
    boolean takesArgument() { return !is("%n"); }

    String convert(Object argument) {
        String text = convertInSmallLetters(argument);
        if (is("SBCXE")) text = text.toUpperCase();
        String padding = Text.repeat(" ", width - text.length());
        return has('-') ? text + padding : padding + text;
    }

    /** The JDK writes the specifier anew, with its flags in an order of its own. */
    RuntimeException missingArgument() {
        if (flags.length() + (position > 0 ? 1 : 0) > 1) throw unknown();
        String size = (width < 0 ? "" : "" + width) + (precision < 0 ? "" : "." + precision);
        return new MissingFormatArgumentException("%" + flags + (position > 0 ? position + "$" : "") + size
                + conversion);
    }

    private String allowedFlags() {
        if (is("%n")) return is("%") ? "-" : "";
        return "<-" + (is("df") ? "+ 0,(" : is("eE") ? "+ 0(" : is("oxX") ? "#0" : "");
    }

    /** Which exception an illegal use of flags gives is modelled only for the commonest slip, as in "100% sure". */
    private void check() {
        for (int i = 0; i < flags.length(); i++) {
            if (flags.indexOf(flags.charAt(i)) != i) throw unknown();
        }
        if (is("aAgGhHtT")) throw unknown();
        if (!is("sSbBcCdoxXfeE%n")) throw new UnknownFormatConversionException(String.valueOf(conversion));
        if (is("sS") && flags.length() == 1 && "+ 0,(".contains(flags)) {
            throw new FormatFlagsConversionMismatchException(flags, 's');
        }
        for (int i = 0; i < flags.length(); i++) {
            if (allowedFlags().indexOf(flags.charAt(i)) < 0) throw unknown();
        }
        boolean conflicts = has('-') && has('0') || has('+') && has(' ');
        if (conflicts || (width < 0 ? has('-') || has('0') : is("n"))) throw unknown();
        if (precision >= 0 && is("cCdoxX%n")) throw new IllegalFormatPrecisionException(precision);
    }

    private String convertInSmallLetters(Object argument) {
        if (is("%n")) return is("n") ? "\n" : "%";
        if (is("bB")) {
            return truncated(String.valueOf(argument instanceof Boolean ? (Boolean) argument : argument != null));
        }
        if (argument == null) return truncated("null");
        if (is("sS")) {
            if (argument instanceof Formattable) throw unknown();
            String text = argument.toString();
            if (text == null) throw unknown();
            return truncated(text);
        }
        if (is("cC")) return character(argument);
        if (is("feE")) return floating(argument);
        int bits = bitsOf(argument);
        long value = ((Number) argument).longValue();
        if (is("d")) return signed(value < 0, grouped(Native.longToString(value).substring(value < 0 ? 1 : 0)));
        String prefix = !has('#') ? "" : is("o") ? "0" : "0x";
        return zeroPadded(prefix, Digits.unsigned(value & -1L >>> 64 - bits, is("o") ? 3 : 4));
    }

    private int bitsOf(Object integer) {
        if (integer instanceof Integer) return 32;
        if (integer instanceof Long) return 64;
        if (integer instanceof Short) return 16;
        if (integer instanceof Byte) return 8;
        throw mismatch(integer);
    }

    private String character(Object argument) {
        if (argument instanceof Character) return String.valueOf(((Character) argument).charValue());
        if (bitsOf(argument) == 64) throw mismatch(argument);
        int point = ((Number) argument).intValue();
        if (!Character.isValidCodePoint(point)) throw unknown();
        return Character.toString(point);
    }

    private String floating(Object argument) {
        if (!(argument instanceof Double || argument instanceof Float)) throw mismatch(argument);
        double value = ((Number) argument).doubleValue();
        if (Double.isNaN(value)) return "NaN";
        boolean negative = Double.compare(value, 0.0) < 0;
        if (Double.isInfinite(value)) return sign(negative) + "Infinity" + closing(negative);
        Decimal decimal = new Decimal(Math.abs(value));
        int places = precision < 0 ? 6 : precision;
        return signed(negative, is("f") ? grouped(decimal.plain(places)) : decimal.scientific(places));
    }

    private String closing(boolean negative) { return negative && has('(') ? ")" : ""; }

    private String sign(boolean negative) {
        return negative ? (has('(') ? "(" : "-") : has('+') ? "+" : has(' ') ? " " : "";
    }

    private String signed(boolean negative, String digits) {
        return zeroPadded(sign(negative), digits + closing(negative));
    }

    private String truncated(String text) {
        return precision >= 0 && precision < text.length() ? text.substring(0, precision) : text;
    }

    private String zeroPadded(String prefix, String digits) {
        return prefix + Text.repeat("0", has('0') ? width - prefix.length() - digits.length() : 0) + digits;
    }

    private String grouped(String number) {
        int at = number.contains(".") ? number.indexOf('.') : number.length();
        for (at -= 3; has(',') && at > 0; at -= 3) number = number.substring(0, at) + "," + number.substring(at);
        return number;
    }

    private boolean is(String conversions) { return conversions.indexOf(conversion) >= 0; }
    private boolean sees(String chars) { return end < format.length() && chars.indexOf(format.charAt(end)) >= 0; }

    /** -1 if there is none. */
    private int number() {
        int start = end;
        int value = 0;
        while (sees("0123456789")) value = 10 * value + format.charAt(end++) - '0';
        if (end - start > 6) throw unknown();
        return end == start ? -1 : value;
    }

    private RuntimeException mismatch(Object argument) {
        return new IllegalFormatConversionException(Character.toLowerCase(conversion), argument.getClass());
    }

    private static Error unknown() { return Native.unsupported("this kind of format specifier has no model"); }
}
