package jhorn.internal;

import java.io.InputStream;

public final class StandardInput extends InputStream {
    public int read() { return Inputs.intIn(-1, 256); }
}
