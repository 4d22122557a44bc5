package java.text;

import java.io.Serializable;
import jhorn.internal.Native;

public abstract class Format implements Serializable, Cloneable {
    protected Format() {}

    public final String format(Object value) { return $format(value); }

    String $format(Object value) { throw Native.unsupported("a Format of one's own has no model"); }
}
