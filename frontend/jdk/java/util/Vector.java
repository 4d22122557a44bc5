package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import jhorn.internal.Checks;
import jhorn.internal.Faults;
import jhorn.internal.Native;

public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private Sequence<E> elements;
    private int capacity;

    public Vector() { this(10); }

    public Vector(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elements = new Sequence<E>();
        this.capacity = capacity;
    }

    public Vector(Collection<? extends E> source) {
        elements = Elements.sequenceOf(source.toArray());
        capacity = elements.size;
    }

    public int size() { return elements.size; }
    public int capacity() { return capacity; }
    public boolean isEmpty() { return elements.size == 0; }
    public boolean contains(Object element) { return indexOf(element, 0) >= 0; }
    public int indexOf(Object element) { return indexOf(element, 0); }
    public int lastIndexOf(Object element) { return lastIndexOf(element, elements.size - 1); }
    public Object[] toArray() { return Elements.toArray(elements); }
    public <T> T[] toArray(T[] array) { return Elements.into(array, elements); }
    public E get(int index) { return elements.get(checked(index)); }
    public E elementAt(int index) { return elements.get(checkedByName(index)); }
    public E firstElement() { return Elements.present(elements, 0); }
    public E lastElement() { return Elements.present(elements, elements.size - 1); }
    public void setElementAt(E element, int index) { elements.set(checkedByName(index), element); }
    public void addElement(E element) { insert(elements.size, element); }
    public void add(int index, E element) { insertElementAt(element, index); }
    public E remove(int index) { return removeAt(checked(index)); }
    public boolean remove(Object element) { return removeElement(element); }
    public void clear() { removeAllElements(); }
    public void forEach(Consumer<? super E> action) { Elements.forEach(this, elements, action); }
    public void sort(Comparator<? super E> order) { Elements.sort(this, elements, order); }
    public Iterator<E> iterator() { return new Cursor(0); }
    public ListIterator<E> listIterator() { return new Cursor(0); }
    public boolean containsAll(Collection<?> other) { return super.containsAll(other); }
    public boolean equals(Object other) { return super.equals(other); }
    public int hashCode() { return super.hashCode(); }
    public String toString() { return super.toString(); }

    public int indexOf(Object element, int from) {
        return from == 0 ? elements.indexOf(element) : Elements.search(element, elements, notNegative(from), 1);
    }

    public int lastIndexOf(Object element, int from) {
        if (from >= elements.size) throw new IndexOutOfBoundsException(from + " >= " + elements.size);
        return from == elements.size - 1 ? elements.lastIndexOf(element) : Elements.search(element, elements, from, -1);
    }

    public E set(int index, E element) {
        E old = elements.get(checked(index));
        elements.set(index, element);
        return old;
    }

    public boolean add(E element) {
        insert(elements.size, element);
        return true;
    }

    public boolean addAll(Collection<? extends E> other) {
        Object[] added = other.toArray();
        elements.insertAll(elements.size, added);
        grew();
        return added.length > 0;
    }

    public void insertElementAt(E element, int index) {
        if (index > elements.size) throw new ArrayIndexOutOfBoundsException(index + " > " + elements.size);
        if (index < 0) throw Checks.unworded(new ArrayIndexOutOfBoundsException());
        insert(index, element);
    }

    public void removeElementAt(int index) {
        if (index < 0) throw new ArrayIndexOutOfBoundsException(index);
        removeAt(checkedByName(index));
    }

    public boolean removeElement(Object element) {
        modCount++;
        int index = indexOf(element);
        if (index >= 0) removeElementAt(index);
        return index >= 0;
    }

    public void removeAllElements() {
        modCount++;
        elements.removeRange(0, elements.size);
    }

    public ListIterator<E> listIterator(int index) {
        if (index < 0 || index > elements.size) throw new IndexOutOfBoundsException("Index: " + index);
        return new Cursor(index);
    }

    public Enumeration<E> elements() {
        return new Enumeration<E>() {
            private int next;

            public boolean hasMoreElements() { return next < elements.size; }

            public E nextElement() {
                if (next >= elements.size) throw new NoSuchElementException("Vector Enumeration");
                return elements.get(next++);
            }
        };
    }

    public Object clone() {
        Vector<E> copy = (Vector<E>) Native.cloneObject(this);
        copy.elements = Elements.copy(elements);
        copy.capacity = elements.size;
        copy.modCount = 0;
        return copy;
    }

    public native boolean addAll(int index, Collection<? extends E> other);
    public native boolean removeAll(Collection<?> other);
    public native boolean retainAll(Collection<?> other);
    public native boolean removeIf(Predicate<? super E> filter);
    public native void replaceAll(UnaryOperator<E> operator);
    public native List<E> subList(int from, int to);
    protected native void removeRange(int from, int to);

    private int checked(int index) {
        if (index >= elements.size) throw new ArrayIndexOutOfBoundsException(index);
        return notNegative(index);
    }

    /** The methods with "Element" in their names word the failure differently. */
    private int checkedByName(int index) {
        if (index >= elements.size) throw new ArrayIndexOutOfBoundsException(index + " >= " + elements.size);
        return notNegative(index);
    }

    private int notNegative(int index) {
        if (index < 0) throw new ArrayIndexOutOfBoundsException(Faults.badIndex(index, capacity));
        return index;
    }

    private void grew() {
        modCount++;
        if (elements.size > capacity) capacity = Math.max(elements.size, 2 * capacity);
    }

    private void insert(int index, E element) {
        elements.insert(index, element);
        grew();
    }

    private E removeAt(int index) {
        modCount++;
        return elements.remove(index);
    }

    private final class Cursor extends IndexCursor<E> {
        Cursor(int index) { super(Vector.this, index); }

        int size() { return elements.size; }
        E fetch(int index) { return Elements.present(elements, index); }
    }
}
