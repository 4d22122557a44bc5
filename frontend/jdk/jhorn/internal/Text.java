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
