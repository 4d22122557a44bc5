package java.util.concurrent.atomic;

import java.io.Serializable;

public class AtomicBoolean implements Serializable {
    private boolean value;

    public AtomicBoolean() {}
    public AtomicBoolean(boolean value) { this.value = value; }

    public final boolean get() { return value; }
    public final void set(boolean fresh) { value = fresh; }
    public String toString() { return String.valueOf(value); }

    public final boolean getAndSet(boolean fresh) {
        boolean old = value;
        value = fresh;
        return old;
    }

    public final boolean compareAndSet(boolean expected, boolean fresh) {
        if (value != expected) return false;
        value = fresh;
        return true;
    }
}
