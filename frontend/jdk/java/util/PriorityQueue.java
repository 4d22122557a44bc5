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
    private final Sequence<E> heap;
    private int modCount;

    public PriorityQueue() { this(1, null); }
    public PriorityQueue(int capacity) { this(capacity, null); }
    public PriorityQueue(Comparator<? super E> order) { this(1, order); }
    public PriorityQueue(PriorityQueue<? extends E> source) { this((Collection<? extends E>) source); }
    public PriorityQueue(SortedSet<? extends E> source) { this((Collection<? extends E>) source); }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) throw new IllegalArgumentException();
        this.order = order;
        heap = new Sequence<E>();
    }

    public PriorityQueue(Collection<? extends E> source) {
        if (source instanceof SortedSet) order = ((SortedSet<E>) source).comparator();
        else order = source instanceof PriorityQueue ? ((PriorityQueue<E>) source).comparator() : null;
        Object[] given = source.toArray();
        heap = Elements.sequenceOf(given);
        if (given.length == 1 || order != null) for (Object element : given) Faults.rejectNull(element);
        if (!(source instanceof SortedSet || source instanceof PriorityQueue)) heapify();
    }

    public int size() { return heap.size; }
    public Comparator<? super E> comparator() { return order; }
    public boolean add(E element) { return offer(element); }
    public E peek() { return heap.size == 0 ? null : heap.get(0); }
    public boolean contains(Object element) { return find(element) >= 0; }
    public Object[] toArray() { return Elements.toArray(heap); }
    public <T> T[] toArray(T[] array) { return Elements.into(array, heap); }
    public Iterator<E> iterator() { return new Cursor(); }
    public void forEach(Consumer<? super E> action) { Elements.forEach(heap, () -> modCount, action); }
    public boolean removeIf(Predicate<? super E> filter) { return removeWhere(filter); }
    public boolean removeAll(Collection<?> other) { return removeWhere(Elements.membership(other, true)); }
    public boolean retainAll(Collection<?> other) { return removeWhere(Elements.membership(other, false)); }

    public boolean offer(E element) {
        Faults.rejectNull(element);
        modCount++;
        if (order == null && !(element instanceof Comparable)) throw Checks.unworded(new ClassCastException());
        siftUp(heap.size, element);
        return true;
    }

    public E poll() {
        if (heap.size == 0) return null;
        E least = heap.get(0);
        modCount++;
        E last = heap.remove(heap.size - 1);
        if (heap.size > 0) siftDown(0, last);
        return least;
    }

    public boolean remove(Object element) {
        int index = find(element);
        if (index >= 0) removeAt(index);
        return index >= 0;
    }

    public void clear() {
        modCount++;
        heap.removeRange(0, heap.size);
    }

    private int find(Object sought) { return sought == null ? -1 : heap.indexOf(sought); }

    private int compare(E x, E y) {
        int size = heap.size;
        int sign = Elements.compare(order, x, y);
        Elements.requireUnchanged(size, heap.size);
        return sign;
    }

    /** The hole may be just past the end. The JDK counts that place only once no comparison can throw. */
    private void siftUp(int start, E element) {
        int hole = start;
        E atStart = element;
        for (; hole > 0; hole = (hole - 1) / 2) {
            E parent = heap.get((hole - 1) / 2);
            if (compare(element, parent) >= 0) break;
            if (hole == heap.size) atStart = parent;
            else heap.set(hole, parent);
        }
        if (start == heap.size) heap.add(atStart);
        heap.set(hole, element);
    }

    private void siftDown(int hole, E element) {
        while (hole < heap.size / 2) {
            int child = 2 * hole + 1;
            if (child + 1 < heap.size && compare(heap.get(child), heap.get(child + 1)) > 0) child++;
            if (compare(element, heap.get(child)) <= 0) break;
            heap.set(hole, heap.get(child));
            hole = child;
        }
        heap.set(hole, element);
    }

    private void heapify() {
        for (int i = heap.size / 2 - 1; i >= 0; i--) siftDown(i, heap.get(i));
    }

    /** Returns the last element if it now stands before the index, else null. */
    private E removeAt(int index) {
        modCount++;
        E moved = heap.remove(heap.size - 1);
        if (heap.size == index) return null;
        siftDown(index, moved);
        if (heap.get(index) != moved) return null;
        siftUp(index, moved);
        return heap.get(index) == moved ? null : moved;
    }

    private boolean removeWhere(Predicate<? super E> filter) {
        Faults.rejectNull(filter);
        modCount++;
        boolean changed = Elements.removeIf(heap, () -> modCount, filter);
        if (changed) heapify();
        return changed;
    }

    private final class Cursor implements Iterator<E> {
        private int cursor;
        private boolean removable;
        private int expected = modCount;

        public boolean hasNext() { return cursor < heap.size; }

        public E next() {
            Elements.checkUnchanged(expected, modCount);
            Elements.checkPresent(cursor < heap.size);
            removable = true;
            return heap.get(cursor++);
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
