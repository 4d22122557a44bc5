package java.util;

import java.io.Serializable;
import jhorn.internal.Faults;
import jhorn.internal.Inputs;
import jhorn.internal.Native;

/** What Set.of gives. Its order differs from one run of the JVM to the next, so it is an input. */
final class ImmutableSet<E> extends ReadOnlyCollection<E> implements Set<E>, Serializable {
    private static ImmutableSet<Object> empty;

    final Object[] elements;
    private int[] order;

    /** `kind` names the elements if two are equal. */
    ImmutableSet(Object[] given, String kind) {
        elements = Elements.copy(given, given.length, given.length);
        for (int i = 0; i < given.length; i++) {
            if (indexOf(given[i], i) >= 0) throw new IllegalArgumentException("duplicate " + kind + ": " + given[i]);
        }
    }

    static <E> Set<E> of(Object... given) {
        if (given.length > 0) return new ImmutableSet<E>(given, "element");
        if (empty == null) empty = new ImmutableSet<Object>(given, "element");
        return (Set<E>) empty;
    }

    static <E> Set<E> copyOf(Collection<? extends E> source) {
        if (source instanceof ImmutableSet) return (Set<E>) source;
        return of(source.isEmpty() ? new Object[0] : new LinkedHashSet<Object>(source).toArray());
    }

    public int size() { return elements.length; }
    public boolean contains(Object element) { return indexOf(element, size()) >= 0; }

    public Iterator<E> iterator() {
        return new Iterator<E>() {
            private int next;

            public boolean hasNext() { return next < elements.length; }

            public E next() {
                Elements.checkPresent(hasNext());
                return (E) elements[indexAt(next++)];
            }
        };
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof Set) || ((Set<?>) other).size() != size()) return false;
        for (Object element : (Set<?>) other) {
            if (element == null || !contains(element)) return false;
        }
        return true;
    }

    public int hashCode() {
        int hash = 0;
        for (Object element : elements) hash += element.hashCode();
        return hash;
    }

    /** Searches the first `count` elements. */
    int indexOf(Object sought, int count) {
        Faults.checkNotNull(sought);
        int index = Elements.indexOf(sought, elements, count);
        // The JDK's table finds an equal element with another hash only by luck.
        if (index >= 0 && elements[index] != sought && elements[index].hashCode() != sought.hashCode()) {
            throw Native.unsupported("Set.of and Map.of have no model for equal objects with different hashes");
        }
        return index;
    }

    /** Which element an iteration meets at a position. */
    int indexAt(int position) {
        if (order == null) {
            order = new int[size()];
            for (int i = 1; i < order.length; i++) {
                int other = i - Inputs.intIn(0, i + 1);
                order[i] = order[other];
                order[other] = i;
            }
        }
        return order[position];
    }
}
