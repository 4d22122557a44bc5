package java.util;

import jhorn.internal.Native;

public interface SortedSet<E> extends Set<E>, SequencedSet<E> {
    Comparator<? super E> comparator();
    SortedSet<E> subSet(E from, E to);
    SortedSet<E> headSet(E to);
    SortedSet<E> tailSet(E from);
    E first();
    E last();

    default void addFirst(E element) { throw new UnsupportedOperationException(); }
    default void addLast(E element) { throw new UnsupportedOperationException(); }
    default E removeFirst() { throw Native.unsupported("java.util.SortedSet.removeFirst has no model"); }
    default E removeLast() { throw Native.unsupported("java.util.SortedSet.removeLast has no model"); }
    default E getFirst() { return first(); }
    default E getLast() { return last(); }
    default SortedSet<E> reversed() { throw Native.unsupported("java.util.SortedSet.reversed has no model"); }
}
