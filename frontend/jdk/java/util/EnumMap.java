package java.util;

import java.io.Serializable;
import jhorn.internal.Checks;
import jhorn.internal.Faults;
import jhorn.internal.Native;

/** A tree ordered by ordinal. An iterator of the JDK's never fails fast, so a change under one has no model. */
public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Serializable, Cloneable {
    private final Class<K> type;
    private final TreeMap<K, V> entries = new TreeMap<K, V>();

    public EnumMap(Class<K> type) {
        if (type.getEnumConstants() == null) throw Checks.unworded(new NullPointerException());
        this.type = type;
    }

    public EnumMap(EnumMap<K, ? extends V> source) {
        this(source.type);
        entries.putAll(source.entries);
    }

    public int size() { return entries.size(); }
    public boolean containsKey(Object key) { return type.isInstance(key) && entries.containsKey(key); }
    public boolean containsValue(Object value) { return entries.containsValue(value); }
    public V get(Object key) { return type.isInstance(key) ? entries.get(key) : null; }
    public V remove(Object key) { return type.isInstance(key) ? entries.remove(key) : null; }
    public void putAll(Map<? extends K, ? extends V> other) { super.putAll(other); }
    public void clear() { entries.clear(); }
    public Set<K> keySet() { return super.keySet(); }
    public Collection<V> values() { return super.values(); }
    public boolean equals(Object other) { return super.equals(other); }
    public int hashCode() { return super.hashCode(); }

    public V put(K key, V value) {
        Faults.checkNotNull(key);
        if (!type.isInstance(key)) throw Checks.unworded(new ClassCastException());
        return entries.put(key, value);
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractSet<Map.Entry<K, V>>() {
            public int size() { return entries.size(); }
            public Iterator<Map.Entry<K, V>> iterator() { return new Cursor(); }
        };
    }

    private final class Cursor implements Iterator<Map.Entry<K, V>> {
        private final Iterator<Map.Entry<K, V>> each = entries.entrySet().iterator();
        private final int expected = entries.changes();

        public boolean hasNext() {
            Elements.requireUnchanged(expected, entries.changes());
            return each.hasNext();
        }

        public Map.Entry<K, V> next() {
            Elements.checkPresent(hasNext());
            return each.next();
        }

        public void remove() { throw Native.unsupported("removing through an iterator of an EnumMap has no model"); }
    }
}
