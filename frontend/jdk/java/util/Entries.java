package java.util;

import jhorn.internal.Checks;
import jhorn.internal.Faults;
import jhorn.internal.Native;

/** What maps and their entries share but cannot inherit. */
final class Entries {
    private Entries() {}

    static boolean equal(Object key, Object value, Object other) {
        if (!(other instanceof Map.Entry)) return false;
        Map.Entry<?, ?> entry = (Map.Entry<?, ?>) other;
        return Objects.equals(key, entry.getKey()) && Objects.equals(value, entry.getValue());
    }

    static int hash(Object key, Object value) { return Objects.hashCode(key) ^ Objects.hashCode(value); }

    static <K, V> Map.Entry<K, V> snapshot(Map.Entry<K, V> entry) {
        return entry == null ? null : new AbstractMap.SimpleImmutableEntry<K, V>(entry);
    }

    static boolean mapsTo(Map<?, ?> map, Object key, Object value) {
        Object current = map.get(key);
        return Objects.equals(current, value) && (current != null || map.containsKey(key));
    }

    static <K, V> V putOrRemove(Map<K, V> map, K key, V value) {
        if (value == null) map.remove(key);
        else map.put(key, value);
        return value;
    }

    static void checkComparable(Object key) {
        Faults.rejectNull(key);
        if (!(key instanceof Comparable)) throw Checks.unworded(new ClassCastException());
    }

    static boolean hasOwnOrder(Object key) {
        return key instanceof Comparable && !(key instanceof Enum) && Native.isUserObject(key);
    }

    /** In a bin that it has made a tree, the JDK calls compareTo, and calls equals in another order. */
    static Error treeBin() { return Native.unsupported("java.util.HashMap with treeified bins has no model"); }

    /** An entry that is part of its map. Only its storage may write its fields; all others call setValue. */
    static class Live<K, V> implements Map.Entry<K, V> {
        K key;
        V value;

        Live(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public final K getKey() { return key; }
        public V getValue() { return value; }
        public final boolean equals(Object other) { return other == this || equal(key, value, other); }
        public final int hashCode() { return hash(key, value); }
        public final String toString() { return key + "=" + value; }

        public V setValue(V fresh) {
            V old = value;
            value = fresh;
            return old;
        }
    }

    static final class Keys<K, V> implements Iterator<K> {
        private final Iterator<Map.Entry<K, V>> entries;

        Keys(Iterator<Map.Entry<K, V>> entries) { this.entries = entries; }

        public boolean hasNext() { return entries.hasNext(); }
        public K next() { return entries.next().getKey(); }
        public void remove() { entries.remove(); }
    }

    static final class Values<K, V> implements Iterator<V> {
        private final Iterator<Map.Entry<K, V>> entries;

        Values(Iterator<Map.Entry<K, V>> entries) { this.entries = entries; }

        public boolean hasNext() { return entries.hasNext(); }
        public V next() { return entries.next().getValue(); }
        public void remove() { entries.remove(); }
    }
}
