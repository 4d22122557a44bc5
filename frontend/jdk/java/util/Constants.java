package java.util;

import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import jhorn.internal.Faults;

/** The empty collections and singletons of Collections. They allow some changes that would change nothing. */
final class Constants {
    private static List<Object> emptyList;
    private static Set<Object> emptySet;
    private static Map<Object, Object> emptyMap;

    private Constants() {}

    static <E> List<E> emptyList() {
        if (emptyList == null) emptyList = new EmptyList();
        return (List<E>) emptyList;
    }

    static <E> Set<E> emptySet() {
        if (emptySet == null) emptySet = new SmallSet<Object>(0, null);
        return (Set<E>) emptySet;
    }

    static <K, V> Map<K, V> emptyMap() {
        if (emptyMap == null) emptyMap = new SmallMap<Object, Object>(Constants.<Map.Entry<Object, Object>>emptySet());
        return (Map<K, V>) emptyMap;
    }

    private static final class EmptyList extends AbstractList<Object> implements RandomAccess, Serializable {
        public int size() { return 0; }
        public Object get(int index) { throw new IndexOutOfBoundsException("Index: " + index); }
        public Iterator<Object> iterator() { return new AtMostOne<Object>(0, null); }
        public boolean containsAll(Collection<?> other) { return other.isEmpty(); }
        public boolean equals(Object other) { return other instanceof List<?> list && list.isEmpty(); }
    }

    private abstract static class Copies<E> extends AbstractList<E> implements RandomAccess, Serializable {
        private final int count;
        private final E element;

        Copies(int count, E element) {
            this.count = count;
            this.element = element;
        }

        public int size() { return count; }

        public E get(int index) {
            Faults.checkIndex(index, count);
            return element;
        }
    }

    static final class Repeated<E> extends Copies<E> {
        Repeated(int count, E element) { super(count, element); }

        public boolean equals(Object other) {
            if (other == this) return true;
            if (other instanceof Repeated<?> same) {
                return size() == same.size() && (isEmpty() || Elements.matches(get(0), same.get(0)));
            }
            if (!(other instanceof List<?> list)) return false;
            int left = size();
            Iterator<?> each = list.iterator();
            while (each.hasNext() && left-- > 0) {
                if (!Elements.matches(get(0), each.next())) return false;
            }
            return left == 0 && !each.hasNext();
        }
    }

    static final class SingletonList<E> extends Copies<E> {
        SingletonList(E element) { super(1, element); }

        public Iterator<E> iterator() { return new AtMostOne<E>(1, get(0)); }
        public void sort(Comparator<? super E> order) {}
        public boolean removeIf(Predicate<? super E> filter) { throw new UnsupportedOperationException(); }
        public void replaceAll(UnaryOperator<E> operator) { throw new UnsupportedOperationException(); }

        public E get(int index) {
            if (index != 0) throw Elements.outside(index, 1);
            return super.get(0);
        }
    }

    static final class SmallSet<E> extends AbstractSet<E> implements Serializable {
        private final int size;
        private final E element;

        SmallSet(int size, E element) {
            this.size = size;
            this.element = element;
        }

        public int size() { return size; }
        public Iterator<E> iterator() { return new AtMostOne<E>(size, element); }

        public boolean containsAll(Collection<?> other) {
            return size == 0 ? other.isEmpty() : super.containsAll(other);
        }

        public boolean removeIf(Predicate<? super E> filter) {
            if (size == 1) throw new UnsupportedOperationException();
            Faults.rejectNull(filter);
            return false;
        }
    }

    static final class SmallMap<K, V> extends FixedMap<K, V> {
        private final Set<Map.Entry<K, V>> entries;

        SmallMap(Set<Map.Entry<K, V>> entries) { this.entries = entries; }

        public Set<Map.Entry<K, V>> entrySet() { return entries; }

        public boolean equals(Object other) {
            return isEmpty() ? other instanceof Map<?, ?> map && map.isEmpty() : super.equals(other);
        }

        public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
            if (!isEmpty()) throw refusal();
            Faults.rejectNull(function);
        }
    }

    static final class AtMostOne<E> implements Iterator<E> {
        private final int size;
        private final E element;
        private int taken;

        AtMostOne(int size, E element) {
            this.size = size;
            this.element = element;
        }

        public boolean hasNext() { return taken < size; }
        public void remove() { throw size == 0 ? new IllegalStateException() : new UnsupportedOperationException(); }

        public E next() {
            Elements.checkPresent(taken < size);
            taken++;
            return element;
        }
    }
}
