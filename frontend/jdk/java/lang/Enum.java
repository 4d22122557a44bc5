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
        if (Native.classOf(this) != Native.classOf(that) && !enumName().equals(that.enumName())) {
            throw new ClassCastException();
        }
        return difference;
    }

    /** A constant with a body has a class of its own, named by the enum and a number. */
    private String enumName() {
        String className = Native.className(Native.classOf(this));
        int dollar = className.lastIndexOf('$');
        return dollar >= 0 && className.charAt(dollar + 1) <= '9' ? className.substring(0, dollar) : className;
    }
}
