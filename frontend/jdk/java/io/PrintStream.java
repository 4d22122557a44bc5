package java.io;

import java.util.Locale;
import jhorn.internal.Faults;
import jhorn.internal.Native;
import jhorn.internal.Text;
import jhorn.internal.format.Formatting;

/** Prints to standard output or standard error only. */
public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
    /** 1 or 2, and 0 once closed. */
    private int stream;

    private PrintStream(int stream) { this.stream = stream; }

    public static PrintStream $console(int stream) { return new PrintStream(stream); }

    public void print(boolean value) { emit(String.valueOf(value)); }
    public void print(char value) { emit(String.valueOf(value)); }
    public void print(int value) { emit(String.valueOf(value)); }
    public void print(long value) { emit(String.valueOf(value)); }
    public void print(float value) { emit(String.valueOf(value)); }
    public void print(double value) { emit(String.valueOf(value)); }
    public void print(char[] value) { emit(String.valueOf(value)); }
    public void print(String value) { emit(value == null ? "null" : value); }

    public void print(Object value) {
        String text = String.valueOf(value);
        Faults.checkNotNull(text);
        emit(text);
    }

    public void println() { emit("\n"); }
    public void println(boolean value) { line(String.valueOf(value)); }
    public void println(char value) { line(String.valueOf(value)); }
    public void println(int value) { line(String.valueOf(value)); }
    public void println(long value) { line(String.valueOf(value)); }
    public void println(float value) { line(String.valueOf(value)); }
    public void println(double value) { line(String.valueOf(value)); }
    public void println(char[] value) { line(String.valueOf(value)); }
    public void println(String value) { line(value == null ? "null" : value); }
    public void println(Object value) { line(Text.of(value)); }

    public PrintStream append(char c) {
        print(c);
        return this;
    }

    public PrintStream append(CharSequence text) {
        print(String.valueOf(text));
        return this;
    }

    public PrintStream append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    public void write(int value) {
        if ((value & 0x80) != 0) throw Native.unsupported("writing bytes beyond ASCII to the console has no model");
        emit(Native.charToString((char) (value & 0x7f)));
    }

    public native void write(byte[] bytes) throws IOException;
    public native void write(byte[] bytes, int offset, int count);
    public void flush() {}
    public void close() { stream = 0; }

    public PrintStream printf(String format, Object... arguments) { return format(format, arguments); }
    public PrintStream printf(Locale locale, String format, Object... arguments) { return format(format, arguments); }
    public PrintStream format(Locale locale, String format, Object... arguments) { return format(format, arguments); }

    public PrintStream format(String format, Object... arguments) {
        if (stream != 0) Formatting.write(format, arguments, piece -> emit(piece));
        return this;
    }

    /** Lowering calls this before a literal format, and `emit` for each of its pieces. */
    private boolean isOpen() { return stream != 0; }

    private void emit(String text) {
        if (stream != 0) Native.print(stream, text);
    }

    private void line(String text) {
        emit(text);
        emit("\n");
    }
}
