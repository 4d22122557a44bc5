package java.util.concurrent.atomic;

import java.io.Serializable;

public class AtomicInteger extends Number implements Serializable {
    private int value;

    public AtomicInteger() {}
    public AtomicInteger(int value) { this.value = value; }

    public final int get() { return value; }
    public final void set(int fresh) { value = fresh; }
    public final int getAndIncrement() { return value++; }
    public final int getAndDecrement() { return value--; }
    public final int incrementAndGet() { return ++value; }
    public final int decrementAndGet() { return --value; }
    public final int addAndGet(int delta) { return value += delta; }
    public final int getAndAdd(int delta) { return getAndSet(value + delta); }
    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return String.valueOf(value); }

    public final int getAndSet(int fresh) {
        int old = value;
        value = fresh;
        return old;
    }

    public final boolean compareAndSet(int expected, int fresh) {
        if (value != expected) return false;
        value = fresh;
        return true;
    }
}
