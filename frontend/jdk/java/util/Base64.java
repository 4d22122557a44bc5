package java.util;

import jhorn.internal.Native;
import jhorn.internal.Text;

public final class Base64 {
    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private static final Encoder ENCODER = new Encoder();
    private static final Decoder DECODER = new Decoder();

    private Base64() {}

    public static Encoder getEncoder() { return ENCODER; }
    public static Decoder getDecoder() { return DECODER; }

    public static class Encoder {
        private Encoder() {}

        public String encodeToString(byte[] bytes) {
            String text = Text.copy("");
            for (int bit = 0; bit / 8 < bytes.length; bit += 6) {
                int next = bit / 8 + 1 < bytes.length ? bytes[bit / 8 + 1] & 0xff : 0;
                text += DIGITS.charAt((bytes[bit / 8] << 8 | next) >> 10 - bit % 8 & 0x3f);
            }
            return text + "=".repeat(-text.length() & 3);
        }
    }

    public static class Decoder {
        private Decoder() {}

        public byte[] decode(String text) {
            int count = text.length() - (text.endsWith("==") ? 2 : text.endsWith("=") ? 1 : 0);
            if (text.length() % 4 != 0) throw malformed();
            byte[] bytes = new byte[(int) (count * 3L / 4)];
            int buffer = 0;
            for (int i = 0; i < count; i++) {
                int digit = DIGITS.indexOf(text.charAt(i));
                if (digit < 0) throw malformed();
                buffer = buffer << 6 | digit;
                if (i % 4 != 0) bytes[i - i / 4 - 1] = (byte) (buffer >> 6 - 2 * (i % 4));
            }
            return bytes;
        }

        private static Error malformed() { return Native.unsupported("malformed or unpadded Base64 has no model"); }
    }
}
