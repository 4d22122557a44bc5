package java.io;

public class StringWriter extends Writer {
    private final StringBuffer buffer = new StringBuffer();

    public StringWriter() {}

    public void write(int c) { buffer.append((char) c); }
    public void write(char[] chars, int offset, int count) { buffer.append(textOf(chars, offset, count)); }
    public void write(String text) { buffer.append(text); }
    public void write(String text, int offset, int count) { buffer.append(text, offset, offset + count); }
    public StringBuffer getBuffer() { return buffer; }
    public String toString() { return buffer.toString(); }
    public void flush() {}
    public void close() throws IOException {}

    public StringWriter append(char c) {
        write(c);
        return this;
    }

    public StringWriter append(CharSequence text) {
        write(String.valueOf(text));
        return this;
    }

    public StringWriter append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }
}
