package java.lang;

import java.io.Serializable;
import jhorn.internal.Native;
import jhorn.internal.Text;

public final class Class<T> implements Serializable {
    private static Class<?> newest;
    /** The one object whose class was asked for although a JVM would give it another. */
    private static Object standIn;

    private final int id;
    private final Class<?> older;
    private String simpleName;
    private boolean standsIn;

    private Class(int id, Class<?> older) {
        this.id = id;
        this.older = older;
    }

    /** The one object for a class. Class literals lower to this; a primitive type has a negative id. */
    static Class<?> ofId(int id) {
        for (Class<?> known = newest; known != null; known = known.older) {
            if (known.id == id) return known;
        }
        newest = new Class<Object>(id, newest);
        return newest;
    }

    static Class<?> of(Object object) {
        Class<?> type = ofId(Native.classOf(object));
        if (!Native.isStandIn(object)) return type;
        if (standIn != null && standIn != object) {
            throw Native.unsupported("which lambdas, or objects inside the JDK, share a class has no model");
        }
        standIn = object;
        type.standsIn = true;
        return type;
    }

    static String nameOf(Object object) {
        if (Native.isStandIn(object)) throw nameless();
        return Native.className(Native.classOf(object));
    }

    public boolean isPrimitive() { return id < 0; }
    public boolean isArray() { return id >= 0 && Native.className(id).startsWith("["); }
    public boolean isInterface() { return id >= 0 && Native.isInterface(id); }
    public boolean isInstance(Object object) { return id >= 0 && Native.isInstance(knownId(), object); }
    public String getName() { return Native.intern(id < 0 ? primitiveName() : Native.className(knownId())); }
    public T[] getEnumConstants() { return id < 0 ? null : (T[]) Native.enumConstants(knownId()); }
    public String toString() { return (id < 0 ? "" : isInterface() ? "interface " : "class ") + getName(); }

    public String getSimpleName() {
        if (id < 0) return getName();
        if (simpleName != null) return simpleName;
        // It is interned only where it is the full name, or empty.
        String interned = Native.simpleName(knownId());
        return simpleName = interned == getName() || interned.isEmpty() ? interned : Text.copy(interned);
    }

    public T cast(Object object) {
        if (object == null || isInstance(object)) return (T) object;
        throw new ClassCastException("Cannot cast " + nameOf(object) + " to " + getName());
    }

    public boolean desiredAssertionStatus() {
        if (id < 0 || isArray() || Native.className(knownId()).startsWith("java.")) {
            throw Native.unsupported("the assertion status of the JDK's classes has no model");
        }
        return true;
    }

    private static Error nameless() {
        return Native.unsupported("the name of a lambda's class or of a class inside the JDK has no model");
    }

    private int knownId() {
        if (standsIn) throw nameless();
        return id;
    }

    private String primitiveName() {
        return switch (-1 - id) {
            case 0 -> "boolean";
            case 1 -> "byte";
            case 2 -> "short";
            case 3 -> "char";
            case 4 -> "int";
            case 5 -> "long";
            case 6 -> "float";
            case 7 -> "double";
            default -> "void";
        };
    }
}
