package java.util;

import jhorn.internal.Faults;

/** Only the plain format: small letters and no delimiters. */
public final class HexFormat {
    private static final HexFormat PLAIN = new HexFormat();

    private HexFormat() {}

    public static HexFormat of() { return PLAIN; }

    public String formatHex(byte[] bytes) {
        Faults.checkNotNull(bytes);
        String text = "";
        for (byte value : bytes) text += Integer.toHexString(0x100 | value & 0xff).substring(1);
        return text;
    }
}
