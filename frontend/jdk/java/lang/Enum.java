package java.lang;

import java.io.Serializable;
import jhorn.internal.IdentityHash;
import jhorn.internal.Native;

public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
    // The front end stores these two by name.
    private final String name;
    private final int ordinal;

    protected Enum(String name, int ordinal) {
        this.name = name;
        this.ordinal = ordinal;
    }

    public final String name() { return name; }
    public final int ordinal() { return ordinal; }
    public String toString() { return name; }
    public final boolean equals(Object other) { return this == other; }
    public final int hashCode() { return IdentityHash.of(this); }
    protected final Object clone() throws CloneNotSupportedException { throw new CloneNotSupportedException(); }

    public final int compareTo(E other) {
        Enum<?> that = other;
        int difference = ordinal - that.ordinal;
        if (!$isKin(that)) throw new ClassCastException();
        return difference;
    }

    /** Whether the two are constants of one enum. */
    public final boolean $isKin(Enum<?> other) {
        return Native.classOf(this) == Native.classOf(other) || Native.stringEquals(enumName(), other.enumName());
    }

    /** A constant with a body has a class of its own, named by the enum, `$` and a number. */
    private String enumName() {
        String className = Native.className(Native.classOf(this));
        int last = Native.length(className) - 1;
        while (last > 0 && Native.charAt(className, last) >= '0' && Native.charAt(className, last) <= '9') last--;
        return Native.charAt(className, last) == '$' ? Native.substring(className, 0, last) : className;
    }
}
