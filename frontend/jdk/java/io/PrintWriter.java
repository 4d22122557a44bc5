package java.io;

import jhorn.internal.Native;
import jhorn.internal.format.Formatting;

public class PrintWriter extends Writer {
    protected Writer out;
    private final boolean autoFlush;
    private boolean trouble;

    public PrintWriter(Writer target) { this(target, false); }
    public PrintWriter(OutputStream target) { this(target, false); }
    public PrintWriter(OutputStream target, boolean autoFlush) { this(new OutputStreamWriter(target), autoFlush); }

    public PrintWriter(Writer target, boolean autoFlush) {
        super(target);
        this.out = target;
        this.autoFlush = autoFlush;
    }

    public void write(char[] chars) { write(chars, 0, chars.length); }
    public void write(String text) { write(text, 0, text.length()); }
    public void print(boolean value) { write(String.valueOf(value)); }
    public void print(char value) { write(value); }
    public void print(int value) { write(String.valueOf(value)); }
    public void print(long value) { write(String.valueOf(value)); }
    public void print(float value) { write(String.valueOf(value)); }
    public void print(double value) { write(String.valueOf(value)); }
    public void print(char[] value) { write(value); }
    public void print(String value) { write(value == null ? "null" : value); }
    public void print(Object value) { write(String.valueOf(value)); }
    public PrintWriter printf(String format, Object... arguments) { return format(format, arguments); }

    public void write(int c) {
        try {
            open().write(c);
        } catch (IOException failure) {
            trouble = true;
        }
    }

    public void write(char[] chars, int offset, int count) {
        try {
            open().write(chars, offset, count);
        } catch (IOException failure) {
            trouble = true;
        }
    }

    public void write(String text, int offset, int count) {
        try {
            open().write(text, offset, count);
        } catch (IOException failure) {
            trouble = true;
        }
    }

    public void flush() {
        try {
            open().flush();
        } catch (IOException failure) {
            trouble = true;
        }
    }

    public void println() {
        try {
            open().write("\n");
            if (autoFlush) out.flush();
        } catch (IOException failure) {
            trouble = true;
        }
    }

    public void println(boolean value) {
        print(value);
        println();
    }

    public void println(char value) {
        print(value);
        println();
    }

    public void println(int value) {
        print(value);
        println();
    }

    public void println(long value) {
        print(value);
        println();
    }

    public void println(float value) {
        print(value);
        println();
    }

    public void println(double value) {
        print(value);
        println();
    }

    public void println(char[] value) {
        print(value);
        println();
    }

    public void println(String value) {
        print(value);
        println();
    }

    public void println(Object value) {
        print(String.valueOf(value));
        println();
    }

    public PrintWriter format(String format, Object... arguments) {
        if (out == null) {
            trouble = true;
            return this;
        }
        Formatting.write(format, arguments, piece -> append(piece));
        if (autoFlush) flush();
        return this;
    }

    public PrintWriter append(char c) {
        write(c);
        return this;
    }

    public PrintWriter append(CharSequence text) {
        write(String.valueOf(text));
        return this;
    }

    public void close() {
        try {
            if (out != null) out.close();
            out = null;
        } catch (IOException failure) {
            trouble = true;
        }
    }

    public boolean checkError() {
        if (out instanceof OutputStreamWriter || out instanceof PrintWriter) {
            throw Native.unsupported("java.io.PrintWriter.checkError has no model for this target");
        }
        if (out != null) flush();
        return trouble;
    }

    public PrintWriter append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    private Writer open() throws IOException {
        TextCursor.checkOpen(out == null);
        return out;
    }
}
