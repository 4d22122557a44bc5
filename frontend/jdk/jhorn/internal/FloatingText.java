package jhorn.internal;

/** Parses the texts that Double.valueOf documents. */
public final class FloatingText {
    private FloatingText() {}

    /** With `single`, the result is the nearest float. */
    public static double parse(String original, boolean single) {
        String text = original.trim();
        if (text.isEmpty()) throw new NumberFormatException("empty String");
        int start = skipSign(text, 0);
        String number = text.substring(start);
        if (number.equals("NaN")) return Double.NaN;
        double magnitude = Double.POSITIVE_INFINITY;
        if (!number.equals("Infinity")) {
            int end = endOfLiteral(number);
            if (end < 0 || !isSuffix(number.substring(end))) {
                throw new NumberFormatException("For input string: \"" + text + "\"");
            }
            String literal = number.substring(0, end);
            magnitude = single ? Native.parseFloat(literal) : Native.parseDouble(literal);
        }
        return Native.charAt(text, 0) == '-' ? -magnitude : magnitude;
    }

    /** Where the literal at the start of the text ends, or -1 if there is none. */
    private static int endOfLiteral(String text) {
        boolean hex = text.startsWith("0x") || text.startsWith("0X");
        int start = hex ? 2 : 0;
        int end = skipDigits(text, start, hex);
        int digits = end - start;
        if (isAt(text, end, '.', '.')) {
            end = skipDigits(text, end + 1, hex);
            digits = end - start - 1;
            if (!hex && isAt(text, end, '.', '.')) throw new NumberFormatException("multiple points");
        }
        if (digits == 0) return -1;
        if (!isAt(text, end, hex ? 'p' : 'e', hex ? 'P' : 'E')) return hex ? -1 : end;
        int exponent = skipSign(text, end + 1);
        end = skipDigits(text, exponent, false);
        return end == exponent ? -1 : end;
    }

    private static boolean isSuffix(String rest) {
        return rest.isEmpty() || rest.length() == 1 && (isAt(rest, 0, 'f', 'F') || isAt(rest, 0, 'd', 'D'));
    }

    private static int skipSign(String text, int at) { return isAt(text, at, '+', '-') ? at + 1 : at; }

    private static int skipDigits(String text, int at, boolean hex) {
        for (; at < text.length(); at++) {
            char c = Native.charAt(text, at);
            if (!(c >= '0' & c <= '9' | hex & (c >= 'a' & c <= 'f' | c >= 'A' & c <= 'F'))) break;
        }
        return at;
    }

    private static boolean isAt(String text, int at, char one, char other) {
        return at < text.length() && (Native.charAt(text, at) == one | Native.charAt(text, at) == other);
    }
}
