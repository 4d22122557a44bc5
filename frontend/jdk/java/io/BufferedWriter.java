package java.io;

import jhorn.internal.Native;

public class BufferedWriter extends Writer {
    private static final int BUFFER = 8192;

    private final Writer target;
    private String pending = "";
    private boolean closed;

    public BufferedWriter(Writer target) {
        super(target);
        this.target = target;
    }

    public void write(int c) throws IOException { add(String.valueOf((char) c)); }
    public void write(char[] chars, int offset, int count) throws IOException { add(textOf(chars, offset, count)); }
    public void newLine() throws IOException { write("\n"); }

    public void write(String text, int offset, int count) throws IOException {
        add(count <= 0 ? "" : text.substring(offset, offset + count));
    }

    public void flush() throws IOException {
        drain();
        target.flush();
    }

    public void close() throws IOException {
        if (closed) return;
        try (Writer closing = target) {
            drain();
        } finally {
            closed = true;
        }
    }

    private void add(String text) throws IOException {
        TextCursor.checkOpen(closed);
        pending += text;
        // Nothing reads the console back, so it does not matter when the buffer would have spilled into it.
        if (!(target instanceof OutputStreamWriter) && pending.length() >= BUFFER) {
            throw Native.unsupported("overfilling a java.io.BufferedWriter has no model");
        }
    }

    private void drain() throws IOException {
        TextCursor.checkOpen(closed);
        if (target instanceof OutputStreamWriter) target.write(pending);
        else if (!pending.isEmpty()) target.write(pending.toCharArray(), 0, pending.length());
        pending = "";
    }
}
