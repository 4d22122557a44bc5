package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import jhorn.internal.Faults;
import jhorn.internal.Native;

/** A ring buffer. The JDK's iterators notice a change only by chance, so a change under one has no model. */
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    private Object[] ring;
    private int head;
    private int size;
    private int modCount;

    public ArrayDeque() { ring = new Object[16]; }
    public ArrayDeque(int capacity) { this(); }

    public ArrayDeque(Collection<? extends E> source) {
        this();
        appendAll(source);
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public E peekFirst() { return size == 0 ? null : at(0); }
    public E peekLast() { return size == 0 ? null : at(size - 1); }
    public E getFirst() { return present(size == 0 ? null : at(0)); }
    public E getLast() { return present(size == 0 ? null : at(size - 1)); }
    public E removeFirst() { return present(pollFirst()); }
    public E removeLast() { return present(pollLast()); }
    public E peek() { return peekFirst(); }
    public E element() { return getFirst(); }
    public E poll() { return pollFirst(); }
    public E remove() { return removeFirst(); }
    public E pop() { return removeFirst(); }
    public void push(E element) { addFirst(element); }
    public boolean offer(E element) { return offerLast(element); }
    public boolean contains(Object element) { return find(element, 0, 1) >= 0; }
    public boolean remove(Object element) { return removeFirstOccurrence(element); }
    public boolean removeFirstOccurrence(Object element) { return removeFound(find(element, 0, 1)); }
    public boolean removeLastOccurrence(Object element) { return removeFound(find(element, size - 1, -1)); }
    public Iterator<E> iterator() { return new Cursor(false); }
    public Iterator<E> descendingIterator() { return new Cursor(true); }
    public Object[] toArray() { return unrolled(size); }
    public <T> T[] toArray(T[] array) { return Elements.into(array, unrolled(size), size); }
    public boolean removeIf(Predicate<? super E> filter) { return removeWhere(filter); }

    public void addFirst(E element) {
        makeRoomFor(element);
        head = (head == 0 ? ring.length : head) - 1;
        ring[head] = element;
        size++;
    }

    public void addLast(E element) {
        makeRoomFor(element);
        ring[slot(size++)] = element;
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
        int before = size;
        appendAll(other);
        return size > before;
    }

    public E pollFirst() {
        if (size == 0) return null;
        E first = at(0);
        head = slot(1);
        size--;
        modCount++;
        return first;
    }

    public E pollLast() {
        if (size == 0) return null;
        modCount++;
        return at(--size);
    }

    public void clear() {
        modCount++;
        size = 0;
    }

    public void forEach(Consumer<? super E> action) {
        Faults.rejectNull(action);
        int expected = modCount;
        for (int i = 0; i < size; i++) {
            action.accept(at(i));
            Elements.requireUnchanged(expected, modCount);
        }
    }

    public boolean removeAll(Collection<?> other) {
        Faults.rejectNull(other);
        return removeWhere(element -> other.contains(element));
    }

    public boolean retainAll(Collection<?> other) {
        Faults.rejectNull(other);
        return removeWhere(element -> !other.contains(element));
    }

    public ArrayDeque<E> clone() {
        ArrayDeque<E> copy = (ArrayDeque<E>) Native.cloneObject(this);
        copy.ring = unrolled(ring.length);
        copy.head = 0;
        return copy;
    }

    private int slot(int index) { return index < ring.length - head ? head + index : index - (ring.length - head); }
    private E at(int index) { return (E) ring[slot(index)]; }

    private E present(E element) {
        Elements.checkPresent(element != null);
        return element;
    }

    private Object[] unrolled(int length) {
        Object[] elements = new Object[length];
        for (int i = 0; i < size; i++) elements[i] = at(i);
        return elements;
    }

    private void makeRoomFor(E element) {
        Faults.rejectNull(element);
        modCount++;
        if (size < ring.length) return;
        ring = unrolled(2 * size);
        head = 0;
    }

    private void appendAll(Collection<? extends E> source) {
        for (E element : source) addLast(element);
    }

    private int find(Object sought, int start, int step) {
        for (int i = start; sought != null && i >= 0 && i < size; i += step) {
            if (sought.equals(at(i))) return i;
        }
        return -1;
    }

    private boolean removeFound(int index) {
        if (index < 0) return false;
        for (int i = index + 1; i < size; i++) ring[slot(i - 1)] = at(i);
        size--;
        modCount++;
        return true;
    }

    private boolean removeWhere(Predicate<? super E> filter) {
        Faults.rejectNull(filter);
        int expected = modCount;
        Object[] elements = unrolled(ring.length);
        int kept = Elements.removeIf(elements, size, filter);
        Elements.requireUnchanged(expected, modCount);
        if (kept == size) return false;
        ring = elements;
        head = 0;
        size = kept;
        modCount++;
        return true;
    }

    private final class Cursor implements Iterator<E> {
        private final boolean descending;
        private int remaining;
        private int last;
        private int expected;

        Cursor(boolean descending) {
            this.descending = descending;
            this.remaining = size;
            this.last = -1;
            this.expected = modCount;
        }

        public boolean hasNext() { return remaining > 0; }

        public E next() {
            Elements.checkPresent(remaining > 0);
            Elements.requireUnchanged(expected, modCount);
            last = descending ? remaining - 1 : size - remaining;
            remaining--;
            return at(last);
        }

        public void remove() {
            if (last < 0) throw new IllegalStateException();
            Elements.requireUnchanged(expected, modCount);
            removeFound(last);
            last = -1;
            expected = modCount;
        }
    }
}
