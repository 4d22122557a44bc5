package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import jhorn.internal.Checks;
import jhorn.internal.Faults;
import jhorn.internal.Native;

public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    protected Object[] elementData;
    protected int elementCount;

    public Vector() { this(10); }

    public Vector(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elementData = new Object[capacity];
    }

    public Vector(Collection<? extends E> source) {
        Object[] given = source.toArray();
        elementCount = given.length;
        elementData = Elements.copy(given, elementCount, elementCount);
    }

    public int size() { return elementCount; }
    public int capacity() { return elementData.length; }
    public boolean isEmpty() { return elementCount == 0; }
    public boolean contains(Object element) { return Elements.indexOf(element, elementData, elementCount) >= 0; }
    public int indexOf(Object element) { return Elements.indexOf(element, elementData, elementCount); }
    public int lastIndexOf(Object element) { return Elements.lastIndexOf(element, elementData, elementCount); }
    public Object[] toArray() { return Elements.copy(elementData, elementCount, elementCount); }
    public <T> T[] toArray(T[] array) { return Elements.into(array, elementData, elementCount); }
    public E get(int index) { return (E) elementData[checked(index)]; }
    public E elementAt(int index) { return (E) elementData[checkedByName(index)]; }
    public void setElementAt(E element, int index) { elementData[checkedByName(index)] = element; }
    public void addElement(E element) { insert(elementCount, element); }
    public void add(int index, E element) { insertElementAt(element, index); }
    public E remove(int index) { return removeAt(checked(index)); }
    public boolean remove(Object element) { return removeElement(element); }
    public void clear() { removeAllElements(); }
    public Iterator<E> iterator() { return new Cursor(0); }
    public ListIterator<E> listIterator() { return new Cursor(0); }
    public boolean containsAll(Collection<?> other) { return super.containsAll(other); }
    public boolean equals(Object other) { return super.equals(other); }
    public int hashCode() { return super.hashCode(); }
    public String toString() { return super.toString(); }

    public E firstElement() {
        Elements.checkPresent(elementCount > 0);
        return (E) elementData[0];
    }

    public E lastElement() {
        Elements.checkPresent(elementCount > 0);
        return (E) elementData[elementCount - 1];
    }

    public E set(int index, E element) {
        E old = (E) elementData[checked(index)];
        elementData[index] = element;
        return old;
    }

    public boolean add(E element) {
        insert(elementCount, element);
        return true;
    }

    public boolean addAll(Collection<? extends E> other) {
        Object[] added = other.toArray();
        modCount++;
        reserve(elementCount + added.length);
        for (Object element : added) elementData[elementCount++] = element;
        return added.length > 0;
    }

    public void insertElementAt(E element, int index) {
        if (index > elementCount) throw new ArrayIndexOutOfBoundsException(index + " > " + elementCount);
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
        while (elementCount > 0) elementData[--elementCount] = null;
    }

    public ListIterator<E> listIterator(int index) {
        if (index < 0 || index > elementCount) throw new IndexOutOfBoundsException("Index: " + index);
        return new Cursor(index);
    }

    public Enumeration<E> elements() {
        return new Enumeration<E>() {
            private int next;

            public boolean hasMoreElements() { return next < elementCount; }

            public E nextElement() {
                if (next >= elementCount) throw new NoSuchElementException("Vector Enumeration");
                return (E) elementData[next++];
            }
        };
    }

    public void forEach(Consumer<? super E> action) {
        Faults.rejectNull(action);
        int expected = modCount;
        for (int i = 0; modCount == expected && i < elementCount; i++) action.accept((E) elementData[i]);
        Elements.checkUnchanged(expected, modCount);
    }

    public void sort(Comparator<? super E> order) {
        int expected = modCount;
        Sorter.sort(elementData, 0, elementCount, order);
        Elements.requireUnchanged(expected, modCount);
        modCount++;
    }

    public Object clone() {
        Vector<E> copy = (Vector<E>) Native.cloneObject(this);
        copy.elementData = Elements.copy(elementData, elementCount, elementCount);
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
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index);
        return index;
    }

    /** The methods with "Element" in their names word the failure differently. */
    private int checkedByName(int index) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index + " >= " + elementCount);
        return index;
    }

    private void reserve(int needed) {
        int length = elementData.length;
        if (needed > length) elementData = Elements.copy(elementData, elementCount, Math.max(needed, 2 * length));
    }

    private void insert(int index, E element) {
        modCount++;
        reserve(elementCount + 1);
        for (int i = elementCount++; i > index; i--) elementData[i] = elementData[i - 1];
        elementData[index] = element;
    }

    private E removeAt(int index) {
        modCount++;
        E removed = (E) elementData[index];
        for (int i = index + 1; i < elementCount; i++) elementData[i - 1] = elementData[i];
        elementData[--elementCount] = null;
        return removed;
    }

    private final class Cursor extends IndexCursor<E> {
        Cursor(int index) { super(Vector.this, index); }

        int size() { return elementCount; }

        E fetch(int index) {
            Elements.checkPresent(index >= 0 && index < elementCount);
            return (E) elementData[index];
        }
    }
}
