package java.util;

import java.util.function.Consumer;
import jhorn.internal.Faults;

/** The keys, values and entries of a HashMap or LinkedHashMap, as collections. */
final class HashViews {
    private HashViews() {}

    static final class Keys<K, V> extends AbstractSet<K> {
        private final HashMap<K, V> map;

        Keys(HashMap<K, V> map) { this.map = map; }

        public int size() { return map.bins.size(); }
        public void clear() { map.clear(); }
        public boolean contains(Object key) { return map.containsKey(key); }
        public boolean remove(Object key) { return map.removeKey(key) != null; }
        public Iterator<K> iterator() { return new Entries.Keys<K, V>(new Cursor<K, V>(map)); }
        public void forEach(Consumer<? super K> action) { traverse(map, this, action); }
    }

    static final class Values<K, V> extends AbstractCollection<V> {
        private final HashMap<K, V> map;

        Values(HashMap<K, V> map) { this.map = map; }

        public int size() { return map.bins.size(); }
        public void clear() { map.clear(); }
        public boolean contains(Object value) { return map.containsValue(value); }
        public Iterator<V> iterator() { return new Entries.Values<K, V>(new Cursor<K, V>(map)); }
        public void forEach(Consumer<? super V> action) { traverse(map, this, action); }
    }

    static final class Mappings<K, V> extends AbstractSet<Map.Entry<K, V>> {
        private final HashMap<K, V> map;

        Mappings(HashMap<K, V> map) { this.map = map; }

        public int size() { return map.bins.size(); }
        public void clear() { map.clear(); }
        public Iterator<Map.Entry<K, V>> iterator() { return new Cursor<K, V>(map); }
        public void forEach(Consumer<? super Map.Entry<K, V>> action) { traverse(map, this, action); }

        public boolean contains(Object entry) {
            if (!(entry instanceof Map.Entry)) return false;
            Bins.Node<K, V> node = map.bins.find(((Map.Entry<?, ?>) entry).getKey());
            return node != null && node.equals(entry);
        }

        public boolean remove(Object entry) {
            if (!(entry instanceof Map.Entry)) return false;
            return map.removeEntry(((Map.Entry<?, ?>) entry).getKey(), ((Map.Entry<?, ?>) entry).getValue());
        }
    }

    private static <E> void traverse(HashMap<?, ?> map, Collection<E> view, Consumer<? super E> action) {
        Faults.rejectNull(action);
        int expected = map.modCount;
        for (E element : view) {
            action.accept(element);
            Elements.requireUnchanged(expected, map.modCount);
        }
    }

    private static final class Cursor<K, V> implements Iterator<Map.Entry<K, V>> {
        private final HashMap<K, V> map;
        private Bins.Node<K, V> last;
        private boolean removable;
        private int remaining;
        private int expected;

        Cursor(HashMap<K, V> map) {
            this.map = map;
            remaining = map.bins.size();
            expected = map.modCount;
        }

        public boolean hasNext() { return remaining > 0; }

        public Map.Entry<K, V> next() {
            Elements.checkUnchanged(expected, map.modCount);
            Elements.checkPresent(remaining > 0);
            remaining--;
            removable = true;
            return last = map.bins.after(last);
        }

        public void remove() {
            if (!removable) throw new IllegalStateException();
            Elements.checkUnchanged(expected, map.modCount);
            map.removeVisited(last);
            removable = false;
            expected = map.modCount;
        }
    }
}
