package jhorn.internal;

/** Upper and lower case of whole strings, in a locale without rules of its own. */
public final class LetterCase {
    private LetterCase() {}

    public static String lower(String text) {
        String result = "";
        for (int i = 0; i < text.length(); i++) {
            int c = Text.pointAt(text, i);
            if (c == '\u03a3' && FinalSigma.isAt(text, i)) result += '\u03c2';
            else result += c == '\u0130' ? "i\u0307" : Text.ofPoint(Character.toLowerCase(c));
            if (c > Character.MAX_VALUE) i++;
        }
        return originalIfSame(text, result);
    }

    public static String upper(String text) {
        String result = "";
        for (int i = 0; i < text.length(); i++) {
            int c = Text.pointAt(text, i);
            result += c < 0x80 ? Text.ofPoint(Character.toUpperCase(c)) : Unicode.upperText(c);
            if (c > Character.MAX_VALUE) i++;
        }
        return originalIfSame(text, result);
    }

    /** Where two chars differ, the code points that they are part of get a second chance. */
    public static int compare(String left, String right) {
        for (int i = 0, k = 0; i < left.length() && k < right.length(); i++, k++) {
            char x = Native.charAt(left, i);
            char y = Native.charAt(right, k);
            if (x == y || fold(x) == fold(y)) continue;
            boolean mayPair = Character.isSurrogate(x) || Character.isSurrogate(y);
            if (!mayPair || Text.isLatin1(left) || Text.isLatin1(right)) return fold(x) - fold(y);
            int difference = fold(pointAround(left, i)) - fold(pointAround(right, k));
            if (difference != 0) return difference;
            if (Character.isHighSurrogate(x)) i++;
            if (Character.isHighSurrogate(y)) k++;
        }
        return left.length() - right.length();
    }

    private static int fold(int c) { return Character.toLowerCase(Character.toUpperCase(c)); }

    private static int pointAround(String text, int index) {
        int before = index > 0 ? Text.pointAt(text, index - 1) : 0;
        return before > Character.MAX_VALUE ? before : Text.pointAt(text, index);
    }

    /** The JDK copies any text that has a surrogate or a dotted capital I. */
    private static String originalIfSame(String text, String result) {
        if (!result.equals(text)) return result;
        for (int i = 0; i < text.length(); i++) {
            char c = Native.charAt(text, i);
            if (Character.isSurrogate(c) | c == '\u0130') return result;
        }
        return text;
    }
}
