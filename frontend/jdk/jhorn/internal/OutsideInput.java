package jhorn.internal;

import java.io.IOException;
import java.io.InputStream;

/** Bytes from the outside world. All that a reader will see is one text, which is an input. */
public abstract class OutsideInput extends InputStream {
    private String text;
    private int position;

    public static OutsideInput of(InputStream stream) {
        if (!(stream instanceof OutsideInput)) throw Native.unsupported("decoding a stream of one's own has no model");
        return (OutsideInput) stream;
    }

    public abstract String drawText();

    /** Before each read: the source may be closed, or fail. */
    public abstract void checkReadable() throws IOException;

    /** How much has arrived by now is an input. */
    public int available() throws IOException { return Math.min(remaining(), Inputs.intIn(0, Integer.MAX_VALUE)); }

    public int read() throws IOException {
        if (remaining() == 0) return -1;
        char c = text.charAt(position++);
        if (c >= 0x80) throw Native.unsupported("reading bytes beyond ASCII has no model");
        return c;
    }

    private int remaining() throws IOException {
        checkReadable();
        if (text == null) text = drawText();
        return text.length() - position;
    }
}
