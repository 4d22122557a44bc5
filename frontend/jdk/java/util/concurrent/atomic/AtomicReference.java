package java.util.concurrent.atomic;

import java.io.Serializable;
import jhorn.internal.Checks;

public class AtomicReference<V> implements Serializable {
    private V value;

    public AtomicReference() {}
    public AtomicReference(V value) { this.value = value; }

    public final V get() { return value; }
    public final void set(V fresh) { value = fresh; }
    public String toString() { return String.valueOf(value); }

    public final V getAndSet(V fresh) {
        V old = value;
        value = fresh;
        return old;
    }

    public final boolean compareAndSet(V expected, V fresh) {
        Checks.refuseUnknownIdentity(value, expected);
        if (value != expected) return false;
        value = fresh;
        return true;
    }
}
