package jhorn.internal;

import java.io.OutputStream;
import java.io.PrintStream;

/** Standard output or standard error. */
public final class Console extends OutputStream {
    /** 1 or 2, and 0 once closed. */
    private int stream;

    private Console(int stream) { this.stream = stream; }

    public static PrintStream open(int stream) { return new PrintStream(new Console(stream)); }

    public void print(String text) {
        if (stream != 0) Native.print(stream, text);
    }

    public void write(int value) {
        if ((value & 0x80) != 0) throw Native.unsupported("writing bytes beyond ASCII to the console has no model");
        print(Native.charToString((char) (value & 0x7f)));
    }

    public boolean isOpen() { return stream != 0; }
    public void close() { stream = 0; }
}
