package java.util;

import jhorn.internal.Faults;

public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() {}

    public E remove() { return present(poll()); }
    public E element() { return present(peek()); }

    public boolean add(E element) {
        if (!offer(element)) throw new IllegalStateException("Queue full");
        return true;
    }

    public void clear() {
        while (poll() != null) {}
    }

    public boolean addAll(Collection<? extends E> other) {
        Faults.rejectNull(other);
        if (other == this) throw new IllegalArgumentException();
        return super.addAll(other);
    }

    private E present(E element) {
        Elements.checkPresent(element != null);
        return element;
    }
}
