package java.util;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    protected transient int modCount;

    protected AbstractList() {}

    public abstract E get(int index);

    public E set(int index, E element) { throw new UnsupportedOperationException(); }
    public void add(int index, E element) { throw new UnsupportedOperationException(); }
    public E remove(int index) { throw new UnsupportedOperationException(); }
    public void clear() { removeRange(0, size()); }
    public Iterator<E> iterator() { return new IndexCursor<E>(this, 0); }
    public ListIterator<E> listIterator() { return listIterator(0); }
    public List<E> subList(int from, int to) { return SubList.of(this, from, to, size()); }
    public final int $changes() { return modCount; }

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public ListIterator<E> listIterator(int index) {
        Elements.checkPosition(index, size());
        return new IndexCursor<E>(this, index);
    }

    public int indexOf(Object element) {
        for (ListIterator<E> each = listIterator(); each.hasNext();) {
            if (Elements.matches(element, each.next())) return each.previousIndex();
        }
        return -1;
    }

    public int lastIndexOf(Object element) {
        for (ListIterator<E> each = listIterator(size()); each.hasPrevious();) {
            if (Elements.matches(element, each.previous())) return each.nextIndex();
        }
        return -1;
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        Elements.checkPosition(index, size());
        int at = index;
        for (E element : other) add(at++, element);
        return at != index;
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof List)) return false;
        ListIterator<E> mine = listIterator();
        ListIterator<?> theirs = ((List<?>) other).listIterator();
        while (mine.hasNext() && theirs.hasNext()) {
            if (!Elements.matches(mine.next(), theirs.next())) return false;
        }
        return !mine.hasNext() && !theirs.hasNext();
    }

    public int hashCode() {
        int hash = 1;
        for (E element : this) hash = 31 * hash + Objects.hashCode(element);
        return hash;
    }

    protected void removeRange(int from, int to) {
        ListIterator<E> each = listIterator(from);
        for (int i = from; i < to; i++) {
            each.next();
            each.remove();
        }
    }
}
