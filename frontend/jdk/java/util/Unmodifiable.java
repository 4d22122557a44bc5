package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jhorn.internal.Faults;
import jhorn.internal.View;

/** The views of Collections.unmodifiableList and its kin. */
final class Unmodifiable {
    private Unmodifiable() {}

    static class OfCollection<E> extends ReadOnlyCollection<E> implements Serializable {
        final Collection<E> base;

        OfCollection(Collection<? extends E> base) {
            Faults.rejectNull(base);
            this.base = (Collection<E>) base;
        }

        public int size() { return base.size(); }
        public boolean isEmpty() { return base.isEmpty(); }
        public boolean contains(Object element) { return base.contains(element); }
        public boolean containsAll(Collection<?> other) { return base.containsAll(other); }
        public void forEach(Consumer<? super E> action) { base.forEach(action); }
        public Stream<E> stream() { return base.stream(); }
        public String toString() { return base.toString(); }
        public Object[] toArray() { return base.toArray(); }
        public <T> T[] toArray(T[] array) { return base.toArray(array); }
        public Iterator<E> iterator() { return new Reader<E>(base.iterator()); }
    }

    private static class Reader<E> implements Iterator<E> {
        private final Iterator<E> base;

        Reader(Iterator<E> base) { this.base = base; }

        public boolean hasNext() { return base.hasNext(); }
        public E next() { return guard(base.next()); }
        public void remove() { throw new UnsupportedOperationException(); }

        public void forEachRemaining(Consumer<? super E> action) {
            Faults.rejectNull(action);
            base.forEachRemaining(element -> action.accept(guard(element)));
        }

        E guard(E element) { return element; }
    }

    static class OfSet<E> extends OfCollection<E> implements Set<E> {
        OfSet(Set<? extends E> base) { super(base); }

        public boolean equals(Object other) { return other == this || base.equals(other); }
        public int hashCode() { return base.hashCode(); }
    }

    static class OfList<E> extends ReadOnlyList<E> implements Serializable, View {
        private final List<E> base;

        private OfList(List<? extends E> base) { this.base = (List<E>) base; }

        static <E> List<E> of(List<? extends E> base) {
            Faults.checkNotNull(base);
            if (base instanceof OfList) return (List<E>) base;
            return base instanceof RandomAccess ? new OfIndexedList<E>(base) : new OfList<E>(base);
        }

        public int size() { return base.size(); }
        public boolean isEmpty() { return base.isEmpty(); }
        public Object $viewed() { return base; }
        public boolean containsAll(Collection<?> other) { return base.containsAll(other); }
        public E get(int index) { return base.get(index); }
        public boolean contains(Object element) { return base.contains(element); }
        public int indexOf(Object element) { return base.indexOf(element); }
        public int lastIndexOf(Object element) { return base.lastIndexOf(element); }
        public Object[] toArray() { return base.toArray(); }
        public <T> T[] toArray(T[] array) { return base.toArray(array); }
        public Iterator<E> iterator() { return new Reader<E>(base.iterator()); }
        public ListIterator<E> listIterator(int index) { return new ReadOnlyList.Cursor<E>(base.listIterator(index)); }
        public List<E> subList(int from, int to) { return of(base.subList(from, to)); }
        public void forEach(Consumer<? super E> action) { base.forEach(action); }
        public Stream<E> stream() { return base.stream(); }
        public boolean equals(Object other) { return other == this || base.equals(other); }
        public int hashCode() { return base.hashCode(); }
        public String toString() { return base.toString(); }
    }

    private static final class OfIndexedList<E> extends OfList<E> implements RandomAccess {
        OfIndexedList(List<? extends E> base) { super(base); }
    }

    static final class OfMap<K, V> extends FixedMap.ReadOnly<K, V> {
        private final Map<K, V> base;
        private Set<Map.Entry<K, V>> entryView;

        OfMap(Map<? extends K, ? extends V> base) {
            Faults.rejectNull(base);
            this.base = (Map<K, V>) base;
        }

        public int size() { return base.size(); }
        public boolean isEmpty() { return base.isEmpty(); }
        public boolean containsKey(Object key) { return base.containsKey(key); }
        public boolean containsValue(Object value) { return base.containsValue(value); }
        public V get(Object key) { return base.get(key); }
        public V getOrDefault(Object key, V fallback) { return base.getOrDefault(key, fallback); }
        public void forEach(BiConsumer<? super K, ? super V> action) { base.forEach(action); }
        public boolean equals(Object other) { return other == this || base.equals(other); }
        public int hashCode() { return base.hashCode(); }
        public String toString() { return base.toString(); }

        public Set<Map.Entry<K, V>> entrySet() {
            if (entryView == null) entryView = new OfEntries<K, V>(base.entrySet());
            return entryView;
        }

        public Set<K> keySet() {
            if (keyView == null) keyView = new OfSet<K>(base.keySet());
            return keyView;
        }

        public Collection<V> values() {
            if (valueView == null) valueView = new OfCollection<V>(base.values());
            return valueView;
        }
    }

    private static final class OfEntries<K, V> extends OfSet<Map.Entry<K, V>> {
        OfEntries(Set<Map.Entry<K, V>> base) { super(base); }

        public Stream<Map.Entry<K, V>> stream() { return base.stream().map(OfEntries::readOnly); }
        public <T> T[] toArray(T[] array) { return Elements.into(array, toArray()); }

        public boolean contains(Object element) {
            return element instanceof Map.Entry<?, ?> entry && base.contains(readOnly(entry));
        }

        public boolean containsAll(Collection<?> other) {
            for (Object element : other) {
                if (!contains(element)) return false;
            }
            return true;
        }

        public boolean equals(Object other) {
            return other == this || other instanceof Set<?> set && set.size() == size() && containsAll(set);
        }

        public void forEach(Consumer<? super Map.Entry<K, V>> action) {
            Faults.rejectNull(action);
            base.forEach(entry -> action.accept(readOnly(entry)));
        }

        public Object[] toArray() {
            Object[] entries = base.toArray();
            for (int i = 0; i < entries.length; i++) entries[i] = readOnly((Map.Entry<?, ?>) entries[i]);
            return entries;
        }

        public Iterator<Map.Entry<K, V>> iterator() {
            return new Reader<Map.Entry<K, V>>(base.iterator()) {
                Map.Entry<K, V> guard(Map.Entry<K, V> entry) { return readOnly(entry); }
            };
        }

        private static <K, V> Map.Entry<K, V> readOnly(Map.Entry<K, V> entry) {
            return new Map.Entry<K, V>() {
                public K getKey() { return entry.getKey(); }
                public V getValue() { return entry.getValue(); }
                public V setValue(V value) { throw new UnsupportedOperationException(); }
                public boolean equals(Object other) { return Entries.equal(getKey(), getValue(), other); }
                public int hashCode() { return entry.hashCode(); }
                public String toString() { return entry.toString(); }
            };
        }
    }
}
