package java.util;

import java.io.Serializable;
import jhorn.internal.Faults;

/** What Arrays.asList gives. */
final class ArrayView<E> extends AbstractList<E> implements RandomAccess, Serializable {
    private final E[] array;

    ArrayView(E[] array) {
        Faults.rejectNull(array);
        this.array = array;
    }

    public int size() { return array.length; }
    public E get(int index) { return array[index]; }
    public Object[] toArray() { return Elements.copy(array, array.length, array.length); }
    public void sort(Comparator<? super E> order) { Sorter.sort(array, 0, array.length, order); }

    public E set(int index, E element) {
        E old = array[index];
        array[index] = element;
        return old;
    }

    public Iterator<E> iterator() {
        return new Iterator<E>() {
            private int next;

            public boolean hasNext() { return next < array.length; }

            public E next() {
                Elements.checkPresent(next < array.length);
                return array[next++];
            }
        };
    }
}
