package java.io;

import jhorn.internal.Faults;
import jhorn.internal.Inputs;
import jhorn.internal.OutsideInput;
import jhorn.internal.Utf8;

/** Reads standard input or a socket, in UTF-8. */
public class InputStreamReader extends Reader {
    private final OutsideInput source;
    private TextCursor cursor;
    private boolean closed;

    public InputStreamReader(InputStream source) {
        super(source);
        this.source = OutsideInput.of(source);
    }

    public InputStreamReader(InputStream source, String charset) throws UnsupportedEncodingException {
        this(source);
        Utf8.require(charset);
    }

    public int read() throws IOException { return cursor().read(); }

    /** How much has arrived by now is an input. */
    public int read(char[] chars, int offset, int count) throws IOException {
        TextCursor text = cursor();
        Faults.checkSpan(offset, count, chars.length);
        return text.read(chars, offset, count <= 1 ? count : count - Inputs.intIn(0, count));
    }

    public void close() throws IOException {
        closed = true;
        source.close();
    }

    public native boolean ready() throws IOException;

    final TextCursor cursor() throws IOException {
        TextCursor.checkOpen(closed);
        source.checkReadable();
        if (cursor == null) cursor = new TextCursor(source.drawText());
        return cursor;
    }
}
