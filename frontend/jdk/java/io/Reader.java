package java.io;

import jhorn.internal.Faults;

public abstract class Reader implements Closeable {
    protected Object lock;

    protected Reader() { lock = this; }

    protected Reader(Object lock) {
        Faults.rejectNull(lock);
        this.lock = lock;
    }

    public abstract int read(char[] chars, int offset, int count) throws IOException;
    public abstract void close() throws IOException;

    public int read(char[] chars) throws IOException { return read(chars, 0, chars.length); }
    public boolean ready() throws IOException { return false; }

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) == -1 ? -1 : one[0];
    }
}
