package jhorn.internal;

/** Upper and lower case of whole strings, in a locale without rules of its own. */
public final class LetterCase {
    private LetterCase() {}

    public static String lower(String text) {
        String result = "";
        boolean hasSurrogate = false;
        for (int i = 0; i < text.length(); i++) {
            char c = Native.charAt(text, i);
            if (c == '\u03a3') throw Native.unsupported("the lower case of a capital sigma has no model");
            checkPlane(c);
            hasSurrogate |= Character.isSurrogate(c);
            result += Character.toLowerCase(c);
            if (c == '\u0130') result += '\u0307';
        }
        return result.equals(text) && !hasSurrogate ? text : result;
    }

    public static String upper(String text) {
        String result = "";
        boolean hasSurrogate = false;
        for (int i = 0; i < text.length(); i++) {
            char c = Native.charAt(text, i);
            checkPlane(c);
            hasSurrogate |= Character.isSurrogate(c);
            result += c < 0x80 ? String.valueOf(Character.toUpperCase(c)) : Unicode.upperText(c);
        }
        return result.equals(text) && !hasSurrogate ? text : result;
    }

    public static int compare(String left, String right) {
        int shared = Math.min(left.length(), right.length());
        for (int i = 0; i < shared; i++) {
            char x = Native.charAt(left, i);
            char y = Native.charAt(right, i);
            checkPlane(x);
            checkPlane(y);
            if (x != y && fold(x) != fold(y)) return fold(x) - fold(y);
        }
        return left.length() - right.length();
    }

    private static char fold(char c) { return Character.toLowerCase(Character.toUpperCase(c)); }

    /** These are the high surrogates of the supplementary letters that have a case. */
    private static void checkPlane(char c) {
        if (c >= 0xd801 && (c == 0xd801 | c == 0xd803 | c == 0xd806 | c == 0xd81b | c == 0xd83a)) {
            throw Native.unsupported("the case of a supplementary letter has no model");
        }
    }
}
