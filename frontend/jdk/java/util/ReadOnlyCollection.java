package java.util;

import java.util.function.Predicate;

/** Refuses every change, even one that would change nothing. */
abstract class ReadOnlyCollection<E> extends AbstractCollection<E> {
    public boolean addAll(Collection<? extends E> other) { throw new UnsupportedOperationException(); }
    public boolean remove(Object element) { throw new UnsupportedOperationException(); }
    public boolean removeAll(Collection<?> other) { throw new UnsupportedOperationException(); }
    public boolean retainAll(Collection<?> other) { throw new UnsupportedOperationException(); }
    public boolean removeIf(Predicate<? super E> filter) { throw new UnsupportedOperationException(); }
    public void clear() { throw new UnsupportedOperationException(); }
}
