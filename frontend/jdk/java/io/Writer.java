package java.io;

import jhorn.internal.Faults;
import jhorn.internal.Text;

public abstract class Writer implements Appendable, Closeable, Flushable {
    protected Object lock;

    protected Writer() { lock = this; }

    protected Writer(Object lock) {
        Faults.rejectNull(lock);
        this.lock = lock;
    }

    public abstract void write(char[] chars, int offset, int count) throws IOException;
    public abstract void flush() throws IOException;
    public abstract void close() throws IOException;

    public void write(int c) throws IOException { write(new char[] {(char) c}, 0, 1); }
    public void write(char[] chars) throws IOException { write(chars, 0, chars.length); }
    public void write(String text) throws IOException { write(text, 0, text.length()); }

    public void write(String text, int offset, int count) throws IOException {
        write(text.substring(offset, offset + count).toCharArray(), 0, count);
    }

    public Writer append(char c) throws IOException {
        write(c);
        return this;
    }

    public Writer append(CharSequence text) throws IOException {
        write(String.valueOf(text));
        return this;
    }

    public Writer append(CharSequence text, int start, int end) throws IOException {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    static String textOf(char[] chars, int offset, int count) {
        Faults.checkSpan(offset, count, chars.length);
        return Text.ofChars(chars, offset, offset + count);
    }
}
