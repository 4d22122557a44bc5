package jhorn.internal;

/** Conversions to text that several models share. */
public final class Text {
    private Text() {}

    /** The text of an operand of `+`: never null, even if toString gives null. */
    public static String of(Object value) {
        String text = value == null ? null : value.toString();
        return text == null ? "null" : text;
    }

    /** A new String with the same text. */
    public static String copy(String text) { return Native.concat(text, ""); }

    /** Of a valid code point. */
    public static String ofPoint(int point) {
        if (point <= Character.MAX_VALUE) return Native.charToString((char) point);
        return "" + Character.highSurrogate(point) + Character.lowSurrogate(point);
    }

    /** As String.codePointAt, for an index in range. */
    public static int pointAt(String text, int index) {
        char high = Native.charAt(text, index);
        if (!Character.isHighSurrogate(high) || index + 1 == Native.length(text)) return high;
        char low = Native.charAt(text, index + 1);
        return Character.isLowSurrogate(low) ? Character.toCodePoint(high, low) : high;
    }

    public static boolean isLatin1(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Native.charAt(text, i) > 0xff) return false;
        }
        return true;
    }

    /** A new String of the characters in a range that the caller has checked. */
    public static String ofChars(char[] chars, int from, int to) {
        String text = copy("");
        for (int i = from; i < to; i++) text += chars[i];
        return text;
    }

    public static String repeat(String unit, int count) {
        String text = "";
        for (int i = 0; i < count; i++) text += unit;
        return text;
    }
}
