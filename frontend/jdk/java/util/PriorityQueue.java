package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import jhorn.internal.Checks;
import jhorn.internal.Faults;
import jhorn.internal.Native;

/** A binary heap. Its layout shows in iteration and in the order of equal elements, so it is the JDK's. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private final Comparator<? super E> order;
    private Object[] heap;
    private int size;
    private int modCount;

    public PriorityQueue() { this(1, null); }
    public PriorityQueue(int capacity) { this(capacity, null); }
    public PriorityQueue(Comparator<? super E> order) { this(1, order); }
    public PriorityQueue(PriorityQueue<? extends E> source) { this((Collection<? extends E>) source); }
    public PriorityQueue(SortedSet<? extends E> source) { this((Collection<? extends E>) source); }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) throw new IllegalArgumentException();
        this.order = order;
        heap = new Object[16];
    }

    public PriorityQueue(Collection<? extends E> source) {
        if (source instanceof SortedSet) order = ((SortedSet<E>) source).comparator();
        else order = source instanceof PriorityQueue ? ((PriorityQueue<E>) source).comparator() : null;
        Object[] given = source.toArray();
        size = given.length;
        heap = Elements.copy(given, size, size + 1);
        if (size == 1 || order != null) for (Object element : given) Faults.rejectNull(element);
        if (!(source instanceof SortedSet || source instanceof PriorityQueue)) heapify();
    }

    public int size() { return size; }
    public Comparator<? super E> comparator() { return order; }
    public boolean add(E element) { return offer(element); }
    public E peek() { return size == 0 ? null : at(0); }
    public boolean contains(Object element) { return find(element) >= 0; }
    public Object[] toArray() { return Elements.copy(heap, size, size); }
    public <T> T[] toArray(T[] array) { return Elements.into(array, heap, size); }
    public Iterator<E> iterator() { return new Cursor(); }
    public boolean removeIf(Predicate<? super E> filter) { return removeWhere(filter); }

    public boolean offer(E element) {
        Faults.rejectNull(element);
        modCount++;
        if (order == null && !(element instanceof Comparable)) throw Checks.unworded(new ClassCastException());
        if (size == heap.length) heap = Elements.copy(heap, size, 2 * size);
        siftUp(size, element);
        size++;
        return true;
    }

    public E poll() {
        if (size == 0) return null;
        E least = at(0);
        modCount++;
        if (--size > 0) siftDown(0, at(size));
        return least;
    }

    public boolean remove(Object element) {
        int index = find(element);
        if (index >= 0) removeAt(index);
        return index >= 0;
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

    private E at(int index) { return (E) heap[index]; }
    private int find(Object sought) { return sought == null ? -1 : Elements.indexOf(sought, heap, size); }
    private int compare(E x, E y) { return Elements.compare(order, x, y); }

    private void siftUp(int hole, E element) {
        for (; hole > 0 && compare(element, at((hole - 1) / 2)) < 0; hole = (hole - 1) / 2) {
            heap[hole] = at((hole - 1) / 2);
        }
        heap[hole] = element;
    }

    private void siftDown(int hole, E element) {
        while (hole < size / 2) {
            int child = 2 * hole + 1;
            if (child + 1 < size && compare(at(child), at(child + 1)) > 0) child++;
            if (compare(element, at(child)) <= 0) break;
            heap[hole] = at(child);
            hole = child;
        }
        heap[hole] = element;
    }

    private void heapify() {
        for (int i = size / 2 - 1; i >= 0; i--) siftDown(i, at(i));
    }

    /** Returns the last element if it now stands before the index, else null. */
    private E removeAt(int index) {
        modCount++;
        if (--size == index) return null;
        E moved = at(size);
        siftDown(index, moved);
        if (heap[index] != moved) return null;
        siftUp(index, moved);
        return heap[index] == moved ? null : moved;
    }

    private boolean removeWhere(Predicate<? super E> filter) {
        Faults.rejectNull(filter);
        int expected = ++modCount;
        int kept = Elements.removeIf(heap, size, filter);
        Elements.requireUnchanged(expected, modCount);
        if (kept == size) return false;
        size = kept;
        heapify();
        return true;
    }

    private final class Cursor implements Iterator<E> {
        private int cursor;
        private boolean removable;
        private int expected = modCount;

        public boolean hasNext() { return cursor < size; }

        public E next() {
            Elements.checkUnchanged(expected, modCount);
            Elements.checkPresent(cursor < size);
            removable = true;
            return at(cursor++);
        }

        public void remove() {
            Elements.checkUnchanged(expected, modCount);
            if (!removable) throw new IllegalStateException();
            if (removeAt(--cursor) != null) {
                throw Native.unsupported("a removal that reorders a PriorityQueue behind its iterator has no model");
            }
            removable = false;
            expected = modCount;
        }
    }
}
