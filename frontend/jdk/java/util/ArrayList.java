package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import jhorn.internal.Faults;
import jhorn.internal.Native;

public class ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private Object[] elements;
    private int size;

    public ArrayList() { elements = new Object[10]; }

    public ArrayList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elements = new Object[capacity];
    }

    public ArrayList(Collection<? extends E> source) {
        Object[] given = source.toArray();
        size = given.length;
        elements = Elements.copy(given, size, size);
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public int indexOf(Object element) { return Elements.indexOf(element, elements, size); }
    public int lastIndexOf(Object element) { return Elements.lastIndexOf(element, elements, size); }
    public Object[] toArray() { return Elements.copy(elements, size, size); }
    public <T> T[] toArray(T[] array) { return Elements.into(array, elements, size); }
    public E getFirst() { return (E) elements[present(0)]; }
    public E getLast() { return (E) elements[present(size - 1)]; }
    public E removeFirst() { return removeAt(present(0)); }
    public E removeLast() { return removeAt(present(size - 1)); }
    public void addFirst(E element) { add(0, element); }
    public void addLast(E element) { add(element); }
    public Iterator<E> iterator() { return new Cursor(0); }
    public ListIterator<E> listIterator() { return new Cursor(0); }
    public List<E> subList(int from, int to) { return SubList.of(this, from, to, size); }
    public boolean addAll(Collection<? extends E> other) { return insertAll(other.toArray(), size); }
    public boolean removeAll(Collection<?> other) { return removeWhere(other, true); }
    public boolean retainAll(Collection<?> other) { return removeWhere(other, false); }

    public E get(int index) {
        Faults.checkIndex(index, size);
        return (E) elements[index];
    }

    public E set(int index, E element) {
        Faults.checkIndex(index, size);
        E old = (E) elements[index];
        elements[index] = element;
        return old;
    }

    public boolean add(E element) {
        modCount++;
        reserve(size + 1);
        elements[size++] = element;
        return true;
    }

    public void add(int index, E element) {
        Elements.checkPosition(index, size);
        openGap(index, 1);
        elements[index] = element;
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        Elements.checkPosition(index, size);
        return insertAll(other.toArray(), index);
    }

    public E remove(int index) {
        Faults.checkIndex(index, size);
        return removeAt(index);
    }

    public boolean remove(Object element) {
        int index = Elements.indexOf(element, elements, size);
        if (index >= 0) removeAt(index);
        return index >= 0;
    }

    public void clear() {
        modCount++;
        size = 0;
    }

    public ListIterator<E> listIterator(int index) {
        Elements.checkPosition(index, size);
        return new Cursor(index);
    }

    public void forEach(Consumer<? super E> action) {
        Faults.rejectNull(action);
        int expected = modCount;
        for (int i = 0; modCount == expected && i < size; i++) action.accept((E) elements[i]);
        Elements.checkUnchanged(expected, modCount);
    }

    public boolean removeIf(Predicate<? super E> filter) {
        Faults.rejectNull(filter);
        int expected = modCount;
        int kept = Elements.removeIf(elements, size, filter);
        Elements.requireUnchanged(expected, modCount);
        return truncate(kept);
    }

    public void replaceAll(UnaryOperator<E> operator) {
        Faults.rejectNull(operator);
        int expected = modCount;
        Object[] target = elements;
        for (int i = 0; modCount == expected && i < size; i++) target[i] = operator.apply((E) target[i]);
        Elements.checkUnchanged(expected, modCount);
        modCount++;
    }

    public void sort(Comparator<? super E> order) {
        int expected = modCount;
        Sorter.sort(elements, 0, size, order);
        Elements.requireUnchanged(expected, modCount);
        modCount++;
    }

    public void ensureCapacity(int capacity) {
        if (capacity > elements.length) modCount++;
        reserve(capacity);
    }

    public void trimToSize() {
        modCount++;
        elements = Elements.copy(elements, size, size);
    }

    public Object clone() {
        ArrayList<E> copy = (ArrayList<E>) Native.cloneObject(this);
        copy.elements = Elements.copy(elements, size, size);
        copy.modCount = 0;
        return copy;
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof List) || other instanceof ArrayList && ((ArrayList<?>) other).size != size) return false;
        Iterator<?> theirs = ((List<?>) other).iterator();
        for (int i = 0; i < size; i++) {
            if (!theirs.hasNext() || !Objects.equals(elements[i], theirs.next())) return false;
        }
        return !theirs.hasNext();
    }

    public int hashCode() {
        int hash = 1;
        for (int i = 0; i < size; i++) hash = 31 * hash + Objects.hashCode(elements[i]);
        return hash;
    }

    protected void removeRange(int from, int to) {
        if (from > to) throw new IndexOutOfBoundsException("From Index: " + from + " > To Index: " + to);
        if (from < 0 || to > size) throw Native.unsupported("removing a range beyond an ArrayList has no model");
        closeGap(from, to - from);
    }

    private int present(int index) {
        Elements.checkPresent(size > 0);
        return index;
    }

    private void reserve(int needed) {
        int length = elements.length;
        if (needed > length) elements = Elements.copy(elements, size, Math.max(needed, length + length / 2));
    }

    private void openGap(int index, int count) {
        modCount++;
        reserve(size + count);
        for (int i = size - 1; i >= index; i--) elements[i + count] = elements[i];
        size += count;
    }

    private void closeGap(int index, int count) {
        modCount++;
        size -= count;
        for (int i = index; i < size; i++) elements[i] = elements[i + count];
    }

    private boolean insertAll(Object[] added, int index) {
        openGap(index, added.length);
        for (int i = 0; i < added.length; i++) elements[index + i] = added[i];
        return added.length > 0;
    }

    private E removeAt(int index) {
        E removed = (E) elements[index];
        closeGap(index, 1);
        return removed;
    }

    /** If `contains` throws, the elements removed until then stay removed. */
    private boolean removeWhere(Collection<?> other, boolean contained) {
        Faults.rejectNull(other);
        int kept = 0;
        int next = 0;
        try {
            for (; next < size; next++) {
                if (other.contains(elements[next]) != contained) elements[kept++] = elements[next];
            }
        } finally {
            if (kept < next) closeGap(kept, next - kept);
        }
        return kept < next;
    }

    private boolean truncate(int length) {
        if (length == size) return false;
        modCount++;
        size = length;
        return true;
    }

    private final class Cursor extends IndexCursor<E> {
        Cursor(int index) { super(ArrayList.this, index); }

        int size() { return size; }

        E fetch(int index) {
            Elements.checkPresent(index >= 0 && index < size);
            return (E) elements[index];
        }
    }
}
