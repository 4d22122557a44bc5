package java.io;

import jhorn.internal.Native;

/** Reads a StringReader or an InputStreamReader. When it would call another reader depends on its buffer. */
public class BufferedReader extends Reader {
    private static final int BUFFER = 8192;

    private final Reader source;
    private TextCursor buffered;
    private boolean closed;

    public BufferedReader(Reader source) {
        super(source);
        this.source = source;
    }

    public String readLine() throws IOException { return cursor().readLine(); }
    public int read() throws IOException { return cursor().read(); }

    public void close() throws IOException {
        if (!closed) source.close();
        closed = true;
    }

    public int read(char[] chars, int offset, int count) throws IOException {
        TextCursor text = cursor();
        return text == buffered ? text.read(chars, offset, count) : source.read(chars, offset, count);
    }

    public native boolean ready() throws IOException;

    private TextCursor cursor() throws IOException {
        TextCursor.checkOpen(closed);
        String kind = Native.className(Native.classOf(source));
        if (kind.equals("java.io.InputStreamReader")) return ((InputStreamReader) source).cursor();
        if (!kind.equals("java.io.StringReader")) {
            throw Native.unsupported("buffering this kind of Reader has no model");
        }
        TextCursor text = ((StringReader) source).cursor;
        if (text.remaining() > BUFFER) throw Native.unsupported("buffering a StringReader this long has no model");
        if (buffered == null || buffered.remaining() == 0) buffered = new TextCursor(text.takeRest());
        return buffered;
    }
}
