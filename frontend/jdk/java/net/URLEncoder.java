package java.net;

import java.io.UnsupportedEncodingException;
import jhorn.internal.Utf8;

public final class URLEncoder {
    private URLEncoder() {}

    public static String encode(String text, String charset) throws UnsupportedEncodingException {
        Utf8.require(charset);
        String encoded = "";
        for (int i = 0; i < text.length(); i++) {
            int point = text.codePointAt(i);
            if (point > Character.MAX_VALUE) i++;
            encoded += point == ' ' ? "+" : isPlain(point) ? String.valueOf((char) point) : escaped(Utf8.encode(point));
        }
        return encoded.equals(text) ? text : encoded;
    }

    private static boolean isPlain(int c) {
        return c >= 'a' & c <= 'z' | c >= 'A' & c <= 'Z' | c >= '0' & c <= '9' | c == '.' | c == '-' | c == '*'
                | c == '_';
    }

    private static String escaped(String bytes) {
        String text = "";
        for (int i = 0; i < bytes.length(); i++) text += "%" + hex(bytes.charAt(i) / 16) + hex(bytes.charAt(i) % 16);
        return text;
    }

    private static char hex(int digit) { return (char) (digit < 10 ? '0' + digit : 'A' + digit - 10); }
}
