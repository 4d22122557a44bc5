package java.lang;

import jhorn.internal.IdentityHash;
import jhorn.internal.Native;

public class Object {
    public Object() {}

    public final Class<?> getClass() { return Class.of(this); }
    public boolean equals(Object other) { return this == other; }
    public int hashCode() { return IdentityHash.of(this); }
    public String toString() { return Class.nameOf(this) + "@" + Integer.toHexString(hashCode()); }

    protected Object clone() throws CloneNotSupportedException {
        if (!(this instanceof Cloneable)) throw new CloneNotSupportedException(Native.className(Native.classOf(this)));
        return Native.cloneObject(this);
    }
}
