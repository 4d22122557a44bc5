package jhorn.internal;

/** The default charset. */
public final class Utf8 {
    private static final char MALFORMED = '\ufffd';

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

    /** What is malformed becomes U+FFFD, once for each longest stretch that could have begun a character. */
    public static String decode(byte[] bytes, int from, int to) {
        String text = Text.copy("");
        while (from < to) {
            int lead = bytes[from++] & 0xff;
            if (lead < 0xc2 || lead > 0xf4) {
                text += lead < 0x80 ? (char) lead : MALFORMED;
                continue;
            }
            int missing = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
            int point = lead & 0x3f >> missing;
            int least = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
            int most = lead == 0xf4 ? 0x8f : 0xbf;
            for (; missing > 0 && from < to && (bytes[from] & 0xff) >= least
                    && (bytes[from] & 0xff) <= most; missing--) {
                point = point << 6 | bytes[from++] & 0x3f;
                least = 0x80;
                most = 0xbf;
            }
            text += missing > 0 || point >> 11 == 0xd800 >> 11 ? "" + MALFORMED : Character.toString(point);
        }
        return text;
    }

    public static void require(String charset) {
        if (charset == null || !(charset.equals("UTF-8") || charset.equals("utf-8") || charset.equals("UTF8"))) {
            throw Native.unsupported("a charset other than UTF-8 has no model");
        }
    }

    private static char tail(int bits) { return (char) (0x80 | bits & 0x3f); }
}
