package java.util;

import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import jhorn.internal.Faults;
import jhorn.internal.stream.ObjectStream;
import jhorn.internal.stream.Sources;

public interface Collection<E> extends Iterable<E> {
    int size();
    boolean isEmpty();
    boolean contains(Object element);
    Iterator<E> iterator();
    Object[] toArray();
    <T> T[] toArray(T[] array);
    boolean add(E element);
    boolean remove(Object element);
    boolean containsAll(Collection<?> other);
    boolean addAll(Collection<? extends E> other);
    boolean removeAll(Collection<?> other);
    boolean retainAll(Collection<?> other);
    void clear();
    boolean equals(Object other);
    int hashCode();

    default <T> T[] toArray(IntFunction<T[]> generator) { return toArray(generator.apply(0)); }
    default Stream<E> stream() { return new ObjectStream<E>(Sources.of(this)); }

    default boolean removeIf(Predicate<? super E> filter) {
        Faults.rejectNull(filter);
        boolean changed = false;
        for (Iterator<E> each = iterator(); each.hasNext();) {
            if (!filter.test(each.next())) continue;
            each.remove();
            changed = true;
        }
        return changed;
    }
}
