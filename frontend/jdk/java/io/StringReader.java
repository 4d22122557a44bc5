package java.io;

import jhorn.internal.Faults;

public class StringReader extends Reader {
    final TextCursor cursor;

    public StringReader(String text) {
        Faults.checkNotNull(text);
        cursor = new TextCursor(text);
    }

    public int read() throws IOException { return cursor.read(); }
    public void close() { cursor.closed = true; }

    public int read(char[] chars, int offset, int count) throws IOException {
        return cursor.read(chars, offset, count);
    }

    public boolean ready() throws IOException {
        TextCursor.checkOpen(cursor.closed);
        return true;
    }
}
