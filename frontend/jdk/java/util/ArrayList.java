package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import jhorn.internal.Faults;
import jhorn.internal.Native;

public class ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private Sequence<E> elements;
    /** The JDK's, which shows in whether some calls count as a change. */
    private int capacity;

    public ArrayList() { this(10); }

    public ArrayList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elements = new Sequence<E>();
        this.capacity = capacity;
    }

    public ArrayList(Collection<? extends E> source) {
        elements = Elements.sequenceOf(source.toArray());
        capacity = elements.size;
    }

    public int size() { return elements.size; }
    public boolean isEmpty() { return elements.size == 0; }
    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public int indexOf(Object element) { return elements.indexOf(element); }
    public int lastIndexOf(Object element) { return elements.lastIndexOf(element); }
    public Object[] toArray() { return Elements.toArray(elements); }
    public <T> T[] toArray(T[] array) { return Elements.into(array, elements); }
    public E getFirst() { return Elements.present(elements, 0); }
    public E getLast() { return Elements.present(elements, elements.size - 1); }
    public E removeFirst() { return removeAt(present(0)); }
    public E removeLast() { return removeAt(present(elements.size - 1)); }
    public void addFirst(E element) { add(0, element); }
    public void addLast(E element) { add(element); }
    public void forEach(Consumer<? super E> action) { Elements.forEach(this, elements, action); }
    public void sort(Comparator<? super E> order) { Elements.sort(this, elements, order); }
    public Iterator<E> iterator() { return new Cursor(0); }
    public ListIterator<E> listIterator() { return new Cursor(0); }
    public ListIterator<E> listIterator(int index) { return new Cursor(index); }
    public List<E> subList(int from, int to) { return SubList.of(this, from, to, elements.size); }
    public boolean addAll(Collection<? extends E> other) { return insertAll(other.toArray(), elements.size); }
    public boolean removeAll(Collection<?> other) { return removeInPlace(Elements.membership(other, true)); }
    public boolean retainAll(Collection<?> other) { return removeInPlace(Elements.membership(other, false)); }

    public E get(int index) {
        Faults.checkIndex(index, elements.size);
        return elements.get(index);
    }

    public E set(int index, E element) {
        Faults.checkIndex(index, elements.size);
        E old = elements.get(index);
        elements.set(index, element);
        return old;
    }

    public boolean add(E element) {
        elements.add(element);
        grewTo(elements.size);
        return true;
    }

    public void add(int index, E element) {
        Elements.checkPosition(index, elements.size);
        elements.insert(index, element);
        grewTo(elements.size);
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        int size = elements.size;
        Elements.checkPosition(index, size);
        Object[] added = other.toArray();
        Elements.requireUnchanged(size, elements.size);
        return insertAll(added, index);
    }

    public E remove(int index) {
        Faults.checkIndex(index, elements.size);
        return removeAt(index);
    }

    public boolean remove(Object element) {
        int index = elements.indexOf(element);
        if (index >= 0) removeAt(index);
        return index >= 0;
    }

    public void clear() { cut(0, elements.size); }

    public boolean removeIf(Predicate<? super E> filter) {
        boolean changed = Elements.removeIf(elements, () -> modCount, filter);
        if (changed) modCount++;
        return changed;
    }

    public void replaceAll(UnaryOperator<E> operator) {
        Faults.rejectNull(operator);
        int expected = modCount;
        int room = capacity;
        for (int i = 0; modCount == expected && i < elements.size; i++) {
            E fresh = operator.apply(elements.get(i));
            // The JDK writes to the array that it began with.
            if (capacity == room && i < elements.size) elements.set(i, fresh);
        }
        Elements.checkUnchanged(expected, modCount);
        modCount++;
    }

    public void ensureCapacity(int wanted) {
        if (wanted > capacity) grewTo(wanted);
    }

    public void trimToSize() {
        modCount++;
        capacity = elements.size;
    }

    public Object clone() {
        ArrayList<E> copy = (ArrayList<E>) Native.cloneObject(this);
        copy.elements = Elements.copy(elements);
        copy.capacity = elements.size;
        copy.modCount = 0;
        return copy;
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof List)) return false;
        if (other instanceof ArrayList && ((ArrayList<?>) other).elements.size != elements.size) return false;
        Iterator<?> theirs = ((List<?>) other).iterator();
        for (int i = 0; i < elements.size; i++) {
            if (!theirs.hasNext() || !Objects.equals(elements.get(i), theirs.next())) return false;
        }
        return !theirs.hasNext();
    }

    public int hashCode() {
        int hash = 1;
        for (int i = 0; i < elements.size; i++) hash = 31 * hash + Objects.hashCode(elements.get(i));
        return hash;
    }

    protected void removeRange(int from, int to) {
        if (from > to) throw new IndexOutOfBoundsException("From Index: " + from + " > To Index: " + to);
        if (from < 0 || to > elements.size) {
            throw Native.unsupported("removing a range beyond an ArrayList has no model");
        }
        cut(from, to);
    }

    private int present(int index) {
        Elements.checkPresent(elements.size > 0);
        return index;
    }

    private void grewTo(int needed) {
        modCount++;
        if (needed > capacity) capacity = Math.max(needed, capacity + capacity / 2);
    }

    private void cut(int from, int to) {
        modCount++;
        elements.removeRange(from, to);
    }

    private boolean insertAll(Object[] added, int index) {
        elements.insertAll(index, added);
        grewTo(elements.size);
        return added.length > 0;
    }

    private E removeAt(int index) {
        modCount++;
        return elements.remove(index);
    }

    /** If the filter throws, the elements removed until then stay removed. */
    private boolean removeInPlace(Predicate<Object> filter) {
        int size = elements.size;
        int kept = 0;
        int next = 0;
        try {
            for (; next < size; next++) {
                E element = elements.get(next);
                boolean doomed = filter.test(element);
                Elements.requireUnchanged(size, elements.size);
                if (!doomed) elements.set(kept++, element);
            }
        } finally {
            Elements.requireUnchanged(size, elements.size);
            if (kept < next) cut(kept, next);
        }
        return kept < next;
    }

    private final class Cursor extends IndexCursor<E> {
        /** Reading the size even for index 0 lets a proof carry it round the loop that follows. */
        Cursor(int index) {
            super(ArrayList.this, index);
            Elements.checkPosition(index, elements.size);
        }

        int size() { return elements.size; }
        E fetch(int index) { return Elements.present(elements, index); }
    }
}
