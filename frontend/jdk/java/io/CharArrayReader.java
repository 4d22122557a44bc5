package java.io;

import jhorn.internal.ArrayCopy;
import jhorn.internal.Faults;

public class CharArrayReader extends Reader {
    protected char[] buf;
    protected int pos;
    protected int count;

    public CharArrayReader(char[] chars) {
        buf = chars;
        count = chars.length;
    }

    public int read() throws IOException { return ready() ? buf[pos++] : -1; }
    public void close() { buf = null; }

    public boolean ready() throws IOException {
        TextCursor.checkOpen(buf == null);
        return pos < count;
    }

    public int read(char[] chars, int offset, int wanted) throws IOException {
        TextCursor.checkOpen(buf == null);
        Faults.checkSpan(offset, wanted, chars.length);
        if (wanted > 0 && pos >= count) return -1;
        int taken = Math.min(wanted, count - pos);
        ArrayCopy.copy(buf, pos, chars, offset, taken);
        pos += taken;
        return taken;
    }
}
