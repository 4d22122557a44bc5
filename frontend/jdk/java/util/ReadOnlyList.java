package java.util;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Refuses every change, even one that would change nothing. */
abstract class ReadOnlyList<E> extends AbstractList<E> {
    RuntimeException refusal() { return new UnsupportedOperationException(); }

    public boolean add(E element) { throw refusal(); }
    public void add(int index, E element) { throw refusal(); }
    public boolean addAll(Collection<? extends E> other) { throw refusal(); }
    public boolean addAll(int index, Collection<? extends E> other) { throw refusal(); }
    public E set(int index, E element) { throw refusal(); }
    public E remove(int index) { throw refusal(); }
    public boolean remove(Object element) { throw refusal(); }
    public boolean removeAll(Collection<?> other) { throw refusal(); }
    public boolean retainAll(Collection<?> other) { throw refusal(); }
    public boolean removeIf(Predicate<? super E> filter) { throw refusal(); }
    public void replaceAll(UnaryOperator<E> operator) { throw refusal(); }
    public void sort(Comparator<? super E> order) { throw refusal(); }
    public void clear() { throw refusal(); }

    static final class Cursor<E> implements ListIterator<E> {
        private final ListIterator<? extends E> inner;

        Cursor(ListIterator<? extends E> inner) { this.inner = inner; }

        public boolean hasNext() { return inner.hasNext(); }
        public boolean hasPrevious() { return inner.hasPrevious(); }
        public E next() { return inner.next(); }
        public E previous() { return inner.previous(); }
        public int nextIndex() { return inner.nextIndex(); }
        public int previousIndex() { return inner.previousIndex(); }
        public void remove() { throw new UnsupportedOperationException(); }
        public void set(E element) { throw new UnsupportedOperationException(); }
        public void add(E element) { throw new UnsupportedOperationException(); }
    }
}
