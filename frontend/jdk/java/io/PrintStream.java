package java.io;

import java.util.Locale;
import jhorn.internal.Console;
import jhorn.internal.Faults;
import jhorn.internal.Native;
import jhorn.internal.Text;
import jhorn.internal.format.Formatting;

/** Prints to standard output or standard error only. */
public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
    private final Console console;

    public PrintStream(OutputStream target) {
        if (!(target instanceof Console)) throw Native.unsupported("a java.io.PrintStream of one's own has no model");
        console = (Console) target;
    }

    public void print(boolean value) { console.print(String.valueOf(value)); }
    public void print(char value) { console.print(String.valueOf(value)); }
    public void print(int value) { console.print(String.valueOf(value)); }
    public void print(long value) { console.print(String.valueOf(value)); }
    public void print(float value) { console.print(String.valueOf(value)); }
    public void print(double value) { console.print(String.valueOf(value)); }
    public void print(char[] value) { console.print(String.valueOf(value)); }
    public void print(String value) { console.print(value == null ? "null" : value); }

    public void print(Object value) {
        String text = String.valueOf(value);
        Faults.checkNotNull(text);
        console.print(text);
    }

    public void println() { console.print("\n"); }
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

    public void write(int value) { console.write(value); }
    public native void write(byte[] bytes) throws IOException;
    public native void write(byte[] bytes, int offset, int count);
    public void flush() {}
    public void close() { console.close(); }

    public PrintStream printf(String format, Object... arguments) { return format(format, arguments); }
    public PrintStream printf(Locale locale, String format, Object... arguments) { return format(format, arguments); }
    public PrintStream format(Locale locale, String format, Object... arguments) { return format(format, arguments); }

    public PrintStream format(String format, Object... arguments) {
        if (console.isOpen()) Formatting.write(format, arguments, piece -> console.print(piece));
        return this;
    }

    private void line(String text) {
        console.print(text);
        console.print("\n");
    }
}
