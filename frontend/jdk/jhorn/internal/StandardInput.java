package jhorn.internal;

public final class StandardInput extends OutsideInput {
    private boolean closed;

    public String drawText() { return Native.inputString(); }
    public void close() { closed = true; }

    public void checkReadable() {
        // What a reader has buffered by then would still be there.
        if (closed) throw Native.unsupported("reading standard input once it is closed has no model");
    }
}
