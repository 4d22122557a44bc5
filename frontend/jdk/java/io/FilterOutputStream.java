package java.io;

import jhorn.internal.Native;

/** Only here as the superclass of PrintStream. */
public class FilterOutputStream extends OutputStream {
    FilterOutputStream() {}

    public void write(int value) throws IOException {
        throw Native.unsupported("java.io.FilterOutputStream has no model");
    }
}
