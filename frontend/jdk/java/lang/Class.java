package java.lang;

import java.io.Serializable;
import jhorn.internal.Native;
import jhorn.internal.Text;

public final class Class<T> implements Serializable {
    private static Class<?> newest;

    private final int id;
    private final Class<?> older;
    private String simpleName;
    /** If so, it is no interface. */
    private boolean hasInstance;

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
        type.hasInstance = true;
        return type;
    }

    static String nameOf(int id) {
        String name = Native.className(id);
        // The models' inner classes are not the JDK's, and the JVM names a lambda's class anew in each run.
        if (name.contains("$$") || name.startsWith("jhorn.") || name.startsWith("java.") && name.contains("$")) {
            throw Native.unsupported("the name of a lambda's class or of a class inside the JDK has no model");
        }
        return name;
    }

    public boolean isPrimitive() { return id < 0; }
    public String getName() { return Native.intern(nameOf(id())); }
    public boolean isArray() { return Native.className(id()).startsWith("["); }
    public boolean isInstance(Object object) { return Native.isInstance(id(), object); }

    public String getSimpleName() {
        if (simpleName == null) {
            nameOf(id());
            simpleName = Text.copy(Native.simpleName(id()));
        }
        return simpleName;
    }

    public T cast(Object object) {
        if (object == null || isInstance(object)) return (T) object;
        throw new ClassCastException("Cannot cast " + nameOf(Native.classOf(object)) + " to " + getName());
    }

    public boolean desiredAssertionStatus() {
        if (isArray() || Native.className(id()).startsWith("java.")) {
            throw Native.unsupported("the assertion status of the JDK's classes has no model");
        }
        return true;
    }

    public String toString() {
        if (!hasInstance) throw Native.unsupported("java.lang.Class.toString of a class literal has no model");
        return "class " + getName();
    }

    private int id() {
        if (id < 0) throw Native.unsupported("the class object of a primitive type has no model");
        return id;
    }
}
