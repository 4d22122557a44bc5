package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import jhorn.internal.Checks;
import jhorn.internal.Faults;
import jhorn.internal.Native;

/** The JDK's iterators notice a change only by chance, so a change under one has no model. */
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    private Sequence<E> elements = new Sequence<E>();
    private int modCount;

    {
        Checks.refuseOverriding(this, "size");
    }

    public ArrayDeque() {}
    public ArrayDeque(int capacity) {}
    public ArrayDeque(Collection<? extends E> source) { appendAll(source); }

    public int size() { return elements.size; }
    public boolean isEmpty() { return elements.size == 0; }
    public E peekFirst() { return elements.size == 0 ? null : elements.get(0); }
    public E peekLast() { return elements.size == 0 ? null : elements.get(elements.size - 1); }
    public E pollFirst() { return elements.size == 0 ? null : removeAt(0); }
    public E pollLast() { return elements.size == 0 ? null : removeAt(elements.size - 1); }
    public E getFirst() { return Elements.present(elements, 0); }
    public E getLast() { return Elements.present(elements, elements.size - 1); }
    public E removeFirst() { return present(pollFirst()); }
    public E removeLast() { return present(pollLast()); }
    public E peek() { return peekFirst(); }
    public E element() { return getFirst(); }
    public E poll() { return pollFirst(); }
    public E remove() { return removeFirst(); }
    public E pop() { return removeFirst(); }
    public void push(E element) { addFirst(element); }
    public boolean offer(E element) { return offerLast(element); }
    public boolean contains(Object element) { return element != null && elements.indexOf(element) >= 0; }
    public boolean remove(Object element) { return removeFirstOccurrence(element); }
    public boolean removeFirstOccurrence(Object sought) { return sought != null && drop(elements.indexOf(sought)); }
    public boolean removeLastOccurrence(Object sought) { return sought != null && drop(elements.lastIndexOf(sought)); }
    public Iterator<E> iterator() { return new Cursor(false); }
    public Iterator<E> descendingIterator() { return new Cursor(true); }
    public Object[] toArray() { return Elements.toArray(elements); }
    public <T> T[] toArray(T[] array) { return Elements.into(array, elements); }
    public void forEach(Consumer<? super E> action) { Elements.forEach(elements, () -> modCount, action); }
    public boolean removeIf(Predicate<? super E> filter) { return removeWhere(filter); }
    public boolean removeAll(Collection<?> other) { return removeWhere(Elements.membership(other, true)); }
    public boolean retainAll(Collection<?> other) { return removeWhere(Elements.membership(other, false)); }

    public void addFirst(E element) {
        Faults.rejectNull(element);
        modCount++;
        elements.insert(0, element);
    }

    public void addLast(E element) {
        Faults.rejectNull(element);
        modCount++;
        elements.add(element);
    }

    public boolean add(E element) {
        addLast(element);
        return true;
    }

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public boolean addAll(Collection<? extends E> other) {
        int before = elements.size;
        appendAll(other);
        return elements.size > before;
    }

    public void clear() {
        modCount++;
        elements.removeRange(0, elements.size);
    }

    public ArrayDeque<E> clone() {
        ArrayDeque<E> copy = (ArrayDeque<E>) Native.cloneObject(this);
        copy.elements = Elements.copy(elements);
        return copy;
    }

    private E present(E element) {
        Elements.checkPresent(element != null);
        return element;
    }

    /** Unlike an iterator, {@code forEach} notices a change at the last element, as in {@code a.addAll(a)}. */
    private void appendAll(Collection<? extends E> source) {
        source.size();
        source.forEach(this::addLast);
    }

    private E removeAt(int index) {
        modCount++;
        return elements.remove(index);
    }

    private boolean drop(int found) {
        if (found >= 0) removeAt(found);
        return found >= 0;
    }

    private boolean removeWhere(Predicate<? super E> filter) {
        boolean changed = Elements.removeIf(elements, () -> modCount, filter);
        if (changed) modCount++;
        return changed;
    }

    private final class Cursor implements Iterator<E> {
        private final boolean descending;
        private int remaining;
        private int last;
        private int expected;

        Cursor(boolean descending) {
            this.descending = descending;
            this.remaining = elements.size;
            this.last = -1;
            this.expected = modCount;
        }

        public boolean hasNext() { return remaining > 0; }

        public E next() {
            Elements.checkPresent(remaining > 0);
            Elements.requireUnchanged(expected, modCount);
            last = descending ? remaining - 1 : elements.size - remaining;
            remaining--;
            return elements.get(last);
        }

        public void remove() {
            if (last < 0) throw new IllegalStateException();
            Elements.requireUnchanged(expected, modCount);
            removeAt(last);
            last = -1;
            expected = modCount;
        }
    }
}
