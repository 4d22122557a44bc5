package java.util;

import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import jhorn.internal.ArrayCopy;
import jhorn.internal.Faults;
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

    /** The first match from `start` on, in steps of 1 or -1; else -1. */
    static int search(Object sought, Sequence<?> elements, int start, int step) {
        int size = elements.size;
        for (int i = start; i >= 0 && i < size; i += step) {
            boolean found = matches(sought, elements.get(i));
            requireUnchanged(size, elements.size);
            if (found) return i;
        }
        return -1;
    }

    static Object[] toArray(Sequence<?> elements) {
        Object[] array = new Object[elements.size];
        for (int i = 0; i < array.length; i++) array[i] = elements.get(i);
        return array;
    }

    static <E> Sequence<E> sequenceOf(Object[] elements) {
        Sequence<E> sequence = new Sequence<E>();
        sequence.insertAll(0, elements);
        return sequence;
    }

    static <E> Sequence<E> copy(Sequence<E> elements) { return sequenceOf(toArray(elements)); }
    static <T> T[] into(T[] array, Sequence<?> elements) { return into(array, toArray(elements)); }

    /** A plain Object[] that starts with the first `size` elements. */
    static Object[] copy(Object[] elements, int size, int length) {
        Object[] copy = new Object[length];
        for (int i = 0; i < size; i++) copy[i] = elements[i];
        return copy;
    }

    /** As Collection.toArray(T[]) documents. */
    static <T> T[] into(T[] array, Object[] elements) {
        int size = elements.length;
        Object[] target = array.length < size ? Native.newArrayLike(array, size) : array;
        ArrayCopy.copy(elements, 0, target, 0, size);
        if (target.length > size) target[size] = null;
        return (T[]) target;
    }

    static <E> void forEach(AbstractList<E> list, Sequence<E> elements, Consumer<? super E> action) {
        Faults.rejectNull(action);
        int expected = list.modCount;
        for (int i = 0; list.modCount == expected && i < elements.size; i++) action.accept(elements.get(i));
        checkUnchanged(expected, list.modCount);
    }

    static <E> void sort(AbstractList<E> list, Sequence<E> elements, Comparator<? super E> order) {
        int expected = list.modCount;
        try {
            elements.sort(order);
        } finally {
            requireUnchanged(expected, list.modCount);
        }
        list.modCount++;
    }

    /** For a queue, whose JDK version notices a change only by chance. */
    static <E> void forEach(Sequence<E> elements, IntSupplier modCount, Consumer<? super E> action) {
        Faults.rejectNull(action);
        int expected = modCount.getAsInt();
        for (int i = 0; i < elements.size; i++) {
            action.accept(elements.get(i));
            requireUnchanged(expected, modCount.getAsInt());
        }
    }

    /** Removes the elements that pass the filter, once all are tested. Returns whether there were any. */
    static <E> boolean removeIf(Sequence<E> elements, IntSupplier modCount, Predicate<? super E> filter) {
        Faults.rejectNull(filter);
        int expected = modCount.getAsInt();
        int size = elements.size;
        boolean[] doomed = new boolean[size];
        for (int i = 0; i < size; i++) {
            doomed[i] = filter.test(elements.get(i));
            requireUnchanged(expected, modCount.getAsInt());
        }
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (!doomed[i]) elements.set(kept++, elements.get(i));
        }
        elements.removeRange(kept, size);
        return kept < size;
    }

    /** The filter of removeAll, or with `contained` false, of retainAll. */
    static Predicate<Object> membership(Collection<?> other, boolean contained) {
        Faults.rejectNull(other);
        return element -> other.contains(element) == contained;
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

    static <E> E present(Sequence<E> elements, int index) {
        checkPresent(index >= 0 && index < elements.size);
        return elements.get(index);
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
