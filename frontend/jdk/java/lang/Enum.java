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
    public final Class<E> getDeclaringClass() { return (Class<E>) Class.ofId(Native.enumOf(this)); }
    protected final Object clone() throws CloneNotSupportedException { throw new CloneNotSupportedException(); }

    public final int compareTo(E other) {
        Enum<?> that = other;
        int difference = ordinal - that.ordinal;
        if (!$isKin(that)) throw new ClassCastException();
        return difference;
    }

    /** Whether the two are constants of one enum. */
    public final boolean $isKin(Enum<?> other) { return Native.enumOf(this) == Native.enumOf(other); }
}
