package java.io;

public abstract class InputStream implements Closeable {
    public InputStream() {}

    public abstract int read() throws IOException;

    public int available() throws IOException { return 0; }
    public void close() throws IOException {}
}
