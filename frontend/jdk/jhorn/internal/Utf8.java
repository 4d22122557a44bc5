package jhorn.internal;

/** The default charset. */
public final class Utf8 {
    private Utf8() {}

    public static byte[] encode(String text) {
        String bytes = "";
        for (int i = 0; i < text.length(); i++) {
            int point = text.codePointAt(i);
            if (point > Character.MAX_VALUE) i++;
            bytes += encode(point);
        }
        byte[] result = new byte[bytes.length()];
        for (int i = 0; i < result.length; i++) result[i] = (byte) Native.charAt(bytes, i);
        return result;
    }

    /** One char for each byte. */
    public static String encode(int point) {
        if (point < 0x80) return Native.charToString((char) point);
        if (point < 0x800) return "" + (char) (0xc0 | point >> 6) + tail(point);
        if (point > 0xffff) {
            return "" + (char) (0xf0 | point >> 18) + tail(point >> 12) + tail(point >> 6) + tail(point);
        }
        if (Character.isSurrogate((char) point)) return "?";
        return "" + (char) (0xe0 | point >> 12) + tail(point >> 6) + tail(point);
    }

    public static String decode(byte[] bytes, int from, int to) {
        String text = Text.copy("");
        while (from < to) {
            int lead = bytes[from++] & 0xff;
            if (lead < 0x80) {
                text += (char) lead;
                continue;
            }
            int tails = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
            int point = lead & 0x3f >> tails;
            if (lead < 0xc2 || lead > 0xf4 || tails > to - from) throw malformed();
            for (int i = 0; i < tails; i++) {
                if ((bytes[from] & 0xc0) != 0x80) throw malformed();
                point = point << 6 | bytes[from++] & 0x3f;
            }
            if (point > Character.MAX_CODE_POINT || encode(point).length() != tails + 1) throw malformed();
            text += Character.toString(point);
        }
        return text;
    }

    public static void require(String charset) {
        if (charset == null || !(charset.equals("UTF-8") || charset.equals("utf-8") || charset.equals("UTF8"))) {
            throw Native.unsupported("a charset other than UTF-8 has no model");
        }
    }

    private static char tail(int bits) { return (char) (0x80 | bits & 0x3f); }
    private static Error malformed() { return Native.unsupported("decoding malformed UTF-8 has no model"); }
}
