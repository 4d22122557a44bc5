package java.net;

import java.io.UnsupportedEncodingException;
import jhorn.internal.Checks;
import jhorn.internal.Utf8;

public final class URLDecoder {
    private URLDecoder() {}

    public static String decode(String text, String charset) throws UnsupportedEncodingException {
        Utf8.require(charset);
        if (!text.contains("%")) return text.replace('+', ' ');
        String rest = text;
        String decoded = "";
        for (int at = rest.indexOf('%'); at >= 0; at = rest.indexOf('%')) {
            decoded += rest.substring(0, at).replace('+', ' ');
            byte[] bytes = new byte[rest.length() / 3];
            int count = 0;
            for (; rest.startsWith("%", at); at += 3) {
                byte value = escapeAt(rest, at);
                bytes[count++] = value;
            }
            decoded += Utf8.decode(bytes, 0, count);
            rest = rest.substring(at);
        }
        return decoded + rest.replace('+', ' ');
    }

    private static byte escapeAt(String text, int at) {
        if (at + 3 > text.length()) {
            throw new IllegalArgumentException("URLDecoder: Incomplete trailing escape (%) pattern");
        }
        char first = text.charAt(at + 1);
        int low = Character.digit(text.charAt(at + 2), 16);
        // The two characters are read as a number, which may have a sign.
        int high = first == '+' || first == '-' && low == 0 ? 0 : Character.digit(first, 16);
        if (high < 0 || low < 0) throw Checks.unworded(new IllegalArgumentException());
        return (byte) (16 * high + low);
    }
}
