package jhorn.internal.format;

import java.util.FormatFlagsConversionMismatchException;
import java.util.IllegalFormatConversionException;
import java.util.IllegalFormatPrecisionException;
import java.util.MissingFormatArgumentException;
import java.util.UnknownFormatConversionException;
import jhorn.internal.Digits;
import jhorn.internal.Native;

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
    /** The letter after `%t`. */
    private char dateField;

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
        if (is("t") && sees("YmdF")) dateField = format.charAt(end++);
        check();
    }

    boolean has(char flag) { return flags.indexOf(flag) >= 0; }
    boolean takesArgument() { return !is("%n"); }

    String convert(Object argument) {
        if (!is("SC")) return is("BXE") ? layOut(argument).toUpperCase() : layOut(argument);
        // Capitals may be longer, so they come before the padding.
        String text = Layout.object(is("C") ? character(argument) : argument, "", -1, precision);
        return Layout.string(text.toUpperCase(), flags, width, -1);
    }

    /** The JDK writes the specifier anew, with its flags in an order of its own. */
    RuntimeException missingArgument() {
        if (flags.length() + (position > 0 ? 1 : 0) > 1 || is("t")) throw unknown();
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
        if (is("aAgGhHT") || is("t") && (dateField == 0 || precision >= 0)) throw unknown();
        if (!is("sSbBcCdoxXfeEt%n")) throw new UnknownFormatConversionException(String.valueOf(conversion));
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

    private String layOut(Object argument) {
        if (is("%n")) return plain(is("n") ? "\n" : "%");
        if (is("bB")) return plain(String.valueOf(argument != null && !Boolean.FALSE.equals(argument)));
        if (is("s") || argument == null) return Layout.object(argument, flags, width, precision);
        if (is("t")) return plain(date(argument));
        if (is("c")) return plain(character(argument));
        if (is("d")) return Layout.boxedInteger(argument, flags, width, precision);
        if (is("f")) return Layout.boxedDecimal(argument, flags, width, precision);
        if (is("eE")) return Layout.scientific(Layout.realOf(argument, 'e'), flags, width, precision);
        String prefix = !has('#') ? "" : is("o") ? "0" : "0x";
        char radix = is("o") ? 'o' : 'x';
        if (argument instanceof BigNumber big) return Layout.number(prefix, big.$formatted(radix, 0), flags, width);
        long mask = -1L >>> 64 - Layout.bitsOf(argument, radix);
        long value = ((Number) argument).longValue();
        return Layout.number(prefix, Digits.unsigned(value & mask, is("o") ? 3 : 4), flags, width);
    }

    private String plain(String text) { return Layout.string(text, flags, width, precision); }

    private String date(Object argument) {
        if (!(argument instanceof CalendarDay)) throw unknown();
        String iso = argument.toString();
        return dateField == 'F' ? iso : dateField == 'Y' ? Native.substring(iso, 0, 4)
                : dateField == 'm' ? Native.substring(iso, 5, 7) : Native.substring(iso, 8, 10);
    }

    private String character(Object argument) {
        if (argument == null) return null;
        if (argument instanceof Character) return String.valueOf(((Character) argument).charValue());
        if (Layout.bitsOf(argument, 'c') == 64) throw new IllegalFormatConversionException('c', argument.getClass());
        int point = ((Number) argument).intValue();
        if (!Character.isValidCodePoint(point)) throw unknown();
        return Character.toString(point);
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

    private static Error unknown() { return Native.unsupported("this kind of format specifier has no model"); }
}
