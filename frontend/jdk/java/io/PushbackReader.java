package java.io;

public class PushbackReader extends FilterReader {
    private final char[] pushed;
    private int depth;
    private boolean closed;

    public PushbackReader(Reader source) { this(source, 1); }

    public PushbackReader(Reader source, int size) {
        super(source);
        if (size <= 0) throw new IllegalArgumentException("size <= 0");
        pushed = new char[size];
    }

    public int read() throws IOException {
        TextCursor.checkOpen(closed);
        return depth > 0 ? pushed[--depth] : super.read();
    }

    public void unread(int c) throws IOException {
        TextCursor.checkOpen(closed);
        if (depth == pushed.length) throw new IOException("Pushback buffer overflow");
        pushed[depth++] = (char) c;
    }

    public void close() throws IOException {
        super.close();
        closed = true;
    }

    public native int read(char[] chars, int offset, int count) throws IOException;
    public native boolean ready() throws IOException;
}
