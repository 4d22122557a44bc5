package java.io;

/** Only here as the superclass of PrintStream. */
public class FilterOutputStream extends OutputStream {
    FilterOutputStream() {}

    public native void write(int value) throws IOException;
    public native void write(byte[] bytes) throws IOException;
    public native void write(byte[] bytes, int offset, int count) throws IOException;
    public native void flush() throws IOException;
    public native void close() throws IOException;
}
