package java.util;

import java.io.Serializable;
import jhorn.internal.Faults;

/** What List.of and Stream.toList give. Only the latter may hold a null, or be asked for one. */
final class ImmutableList<E> extends ReadOnlyList<E> implements RandomAccess, Serializable {
    private static ImmutableList<Object> empty;

    private final Object[] elements;
    private final boolean takesNull;
    private final boolean isPart;

    private ImmutableList(Object[] elements, boolean takesNull, boolean isPart) {
        this.elements = elements;
        this.takesNull = takesNull;
        this.isPart = isPart;
    }

    static <E> List<E> withNulls(Object[] elements) { return new ImmutableList<E>(elements, true, false); }

    static <E> List<E> of(Object... given) {
        for (Object element : given) Faults.rejectNull(element);
        if (given.length > 0) {
            return new ImmutableList<E>(Elements.copy(given, given.length, given.length), false, false);
        }
        if (empty == null) empty = new ImmutableList<Object>(new Object[0], false, false);
        return (List<E>) empty;
    }

    static <E> List<E> copyOf(Collection<? extends E> source) {
        ImmutableList<E> list = source instanceof ImmutableList ? (ImmutableList<E>) source : null;
        if (list != null && !list.takesNull && !list.isPart) return list;
        return of(source.isEmpty() ? new Object[0] : source.toArray());
    }

    public int size() { return elements.length; }
    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public int indexOf(Object element) { return Elements.indexOf(sought(element), elements, size()); }
    public int lastIndexOf(Object element) { return Elements.lastIndexOf(sought(element), elements, size()); }
    public Object[] toArray() { return Elements.copy(elements, size(), size()); }
    public Iterator<E> iterator() { return listIterator(0); }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof List<?> list)) return false;
        Iterator<?> each = list.iterator();
        for (Object element : elements) {
            if (!each.hasNext() || !Elements.matches(element, each.next())) return false;
        }
        return !each.hasNext();
    }

    /** The JDK keeps one or two elements in fields, and more in an array. Each fails in its own way. */
    public E get(int index) {
        if (isPart) Faults.checkIndex(index, size());
        if (!takesNull && (size() == 1 || size() == 2) && (index < 0 || index >= size())) throw outside(index);
        return (E) elements[index];
    }

    public ListIterator<E> listIterator(int index) {
        if (index < 0 || index > size()) throw outside(index);
        return new ReadOnlyList.Cursor<E>(new IndexCursor<E>(this, index) {
            E fetch(int at) {
                Elements.checkPresent(at >= 0 && at < elements.length);
                return (E) elements[at];
            }
        });
    }

    public List<E> subList(int from, int to) {
        SubList.checkBounds(from, to, size());
        return new ImmutableList<E>(Arrays.copyOfRange(elements, from, to), takesNull, true);
    }

    private Object sought(Object element) {
        if (!takesNull) Faults.checkNotNull(element);
        return element;
    }

    private IndexOutOfBoundsException outside(int index) {
        return new IndexOutOfBoundsException("Index: " + index + " Size: " + size());
    }
}
