package java.util.concurrent.atomic;

import java.io.Serializable;

public class AtomicLong extends Number implements Serializable {
    private long value;

    public AtomicLong() {}
    public AtomicLong(long value) { this.value = value; }

    public final long get() { return value; }
    public final void set(long fresh) { value = fresh; }
    public final long getAndIncrement() { return value++; }
    public final long getAndDecrement() { return value--; }
    public final long incrementAndGet() { return ++value; }
    public final long decrementAndGet() { return --value; }
    public final long addAndGet(long delta) { return value += delta; }
    public final long getAndAdd(long delta) { return getAndSet(value + delta); }
    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return String.valueOf(value); }

    public final long getAndSet(long fresh) {
        long old = value;
        value = fresh;
        return old;
    }

    public final boolean compareAndSet(long expected, long fresh) {
        if (value != expected) return false;
        value = fresh;
        return true;
    }
}
