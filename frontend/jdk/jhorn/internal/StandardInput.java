package jhorn.internal;

public final class StandardInput extends OutsideInput {
    private boolean drawn;
    private boolean closed;

    public void close() { closed = true; }

    public void checkReadable() {
        // What a reader has buffered by then would still be there.
        if (closed) throw Native.unsupported("reading standard input once it is closed has no model");
    }

    public String drawText() {
        // How much the first reader has buffered depends on when the text arrives.
        if (drawn) throw Native.unsupported("a second reader of standard input has no model");
        drawn = true;
        return Native.inputString();
    }
}
