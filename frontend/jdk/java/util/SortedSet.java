package java.util;

import jhorn.internal.Native;

public interface SortedSet<E> extends Set<E>, SequencedSet<E> {
    Comparator<? super E> comparator();
    SortedSet<E> subSet(E from, E to);
    SortedSet<E> headSet(E to);
    SortedSet<E> tailSet(E from);
    E first();
    E last();

    default E getFirst() { return first(); }
    default E getLast() { return last(); }
    default SortedSet<E> reversed() { throw Native.unsupported("java.util.SortedSet.reversed has no model"); }
}
