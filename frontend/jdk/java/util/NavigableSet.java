package java.util;

public interface NavigableSet<E> extends SortedSet<E> {
    E lower(E element);
    E floor(E element);
    E ceiling(E element);
    E higher(E element);
    E pollFirst();
    E pollLast();
    Iterator<E> iterator();
    Iterator<E> descendingIterator();
    NavigableSet<E> descendingSet();
    NavigableSet<E> subSet(E from, boolean withFrom, E to, boolean withTo);
    NavigableSet<E> headSet(E to, boolean withTo);
    NavigableSet<E> tailSet(E from, boolean withFrom);
    SortedSet<E> subSet(E from, E to);
    SortedSet<E> headSet(E to);
    SortedSet<E> tailSet(E from);

    default NavigableSet<E> reversed() { return descendingSet(); }

    default E removeFirst() {
        Elements.checkPresent(!isEmpty());
        return pollFirst();
    }

    default E removeLast() {
        Elements.checkPresent(!isEmpty());
        return pollLast();
    }
}
