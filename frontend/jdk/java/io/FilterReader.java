package java.io;

public abstract class FilterReader extends Reader {
    protected Reader in;

    protected FilterReader(Reader source) {
        super(source);
        in = source;
    }

    public int read() throws IOException { return in.read(); }
    public int read(char[] chars, int offset, int count) throws IOException { return in.read(chars, offset, count); }
    public boolean ready() throws IOException { return in.ready(); }
    public void close() throws IOException { in.close(); }
}
