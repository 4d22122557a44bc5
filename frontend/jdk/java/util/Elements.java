package java.util;

import java.util.function.Predicate;
import jhorn.internal.ArrayCopy;
import jhorn.internal.Native;

/** What the collections share but cannot inherit. */
final class Elements {
    private Elements() {}

    /** As a search compares: by the equals of what is sought, even with itself. */
    static boolean matches(Object sought, Object element) {
        return sought == null ? element == null : sought.equals(element);
    }

    static int indexOf(Object sought, Object[] elements, int size) {
        for (int i = 0; i < size; i++) {
            if (matches(sought, elements[i])) return i;
        }
        return -1;
    }

    static int lastIndexOf(Object sought, Object[] elements, int size) {
        for (int i = size - 1; i >= 0; i--) {
            if (matches(sought, elements[i])) return i;
        }
        return -1;
    }

    /** A plain Object[] that starts with the first `size` elements. */
    static Object[] copy(Object[] elements, int size, int length) {
        Object[] copy = new Object[length];
        for (int i = 0; i < size; i++) copy[i] = elements[i];
        return copy;
    }

    /** As Collection.toArray(T[]) documents. */
    static <T> T[] into(T[] array, Object[] elements, int size) {
        Object[] target = array.length < size ? Native.newArrayLike(array, size) : array;
        ArrayCopy.copy(elements, 0, target, 0, size);
        if (target.length > size) target[size] = null;
        return (T[]) target;
    }

    /** Closes the gaps of the elements that pass the filter, once all are tested. Returns how many are left. */
    static <E> int removeIf(Object[] elements, int size, Predicate<? super E> filter) {
        boolean[] doomed = new boolean[size];
        for (int i = 0; i < size; i++) doomed[i] = filter.test((E) elements[i]);
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (!doomed[i]) elements[kept++] = elements[i];
        }
        return kept;
    }

    static <E> List<E> nonEmpty(List<E> list) {
        checkPresent(!list.isEmpty());
        return list;
    }

    static <E> E takeNext(Iterator<E> each) {
        E element = each.next();
        each.remove();
        return element;
    }

    static void checkPresent(boolean present) {
        if (!present) throw new NoSuchElementException();
    }

    static void checkUnchanged(int expected, int modCount) {
        if (expected != modCount) throw new ConcurrentModificationException();
    }

    /** For where the JDK's answer to a change depends on the layout of its storage. */
    static void requireUnchanged(int expected, int modCount) {
        if (expected != modCount) {
            throw Native.unsupported("changing this collection while it is traversed has no model");
        }
    }

    static void checkPosition(int index, int size) {
        if (index < 0 || index > size) throw outside(index, size);
    }

    static IndexOutOfBoundsException outside(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    static <T> int compare(Comparator<? super T> order, T x, T y) {
        return order == null ? ((Comparable<T>) x).compareTo(y) : order.compare(x, y);
    }
}
