package java.io;

import jhorn.internal.Native;

/** Writes to standard output or standard error. Text shows when it is flushed. */
public class OutputStreamWriter extends Writer {
    private final PrintStream target;
    private String pending = "";
    private boolean closed;

    public OutputStreamWriter(OutputStream target) {
        super(target);
        if (!(target instanceof PrintStream)) {
            throw Native.unsupported("encoding to a stream of one's own has no model");
        }
        this.target = (PrintStream) target;
    }

    public void write(int c) throws IOException { add(String.valueOf((char) c)); }
    public void write(char[] chars, int offset, int count) throws IOException { add(textOf(chars, offset, count)); }

    public void write(String text, int offset, int count) throws IOException {
        add(text.substring(offset, offset + count));
    }

    public void flush() throws IOException {
        TextCursor.checkOpen(closed);
        target.print(pending);
        pending = "";
    }

    public void close() throws IOException {
        if (closed) return;
        target.print(pending);
        target.close();
        closed = true;
    }

    public Writer append(CharSequence text) throws IOException { return super.append(text); }
    public native Writer append(CharSequence text, int start, int end) throws IOException;

    private void add(String text) throws IOException {
        TextCursor.checkOpen(closed);
        pending += text;
    }
}
