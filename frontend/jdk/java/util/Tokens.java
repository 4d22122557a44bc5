package java.util;

import jhorn.internal.Native;

/** The forms of token that Scanner documents, in English. Null is no token. */
final class Tokens {
    private Tokens() {}

    static boolean isBoolean(String token) {
        return token != null && ("true".equalsIgnoreCase(ascii(token)) || "false".equalsIgnoreCase(token));
    }

    static boolean isInteger(String token) {
        if (token == null) return false;
        int start = skipSign(ascii(token), 0);
        int end = skipDigits(token, start);
        if (end == start) return false;
        if (end - start <= 3 && token.charAt(start) != '0') {
            while (token.startsWith(",", end) && skipDigits(token, end + 1) == end + 4) end += 4;
        }
        return end == token.length();
    }

    static boolean isDecimal(String token) {
        if (token == null) return false;
        int start = skipSign(ascii(token), 0);
        if (token.contains(",") || token.startsWith("0x", start) || token.startsWith("0X", start)) throw unknown();
        if (token.substring(start).equals("NaN") || token.substring(start).equals("Infinity")) return true;
        int point = skipDigits(token, start);
        int end = token.startsWith(".", point) ? skipDigits(token, point + 1) : point;
        if (point == start && end <= point + 1) return false;
        if (!token.startsWith("e", end) && !token.startsWith("E", end)) return end == token.length();
        int exponent = skipSign(token, end + 1);
        return exponent < token.length() && skipDigits(token, exponent) == token.length();
    }

    private static int skipSign(String token, int at) {
        return token.startsWith("-", at) || token.startsWith("+", at) ? at + 1 : at;
    }

    private static int skipDigits(String token, int at) {
        while (at < token.length() && token.charAt(at) >= '0' && token.charAt(at) <= '9') at++;
        return at;
    }

    private static String ascii(String token) {
        for (int i = 0; i < token.length(); i++) {
            if (token.charAt(i) >= 0x80) throw unknown();
        }
        return token;
    }

    private static Error unknown() { return Native.unsupported("scanning a number of this form has no model"); }
}
