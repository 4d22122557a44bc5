package java.util;

import java.io.Serializable;
import jhorn.internal.Text;
import jhorn.internal.View;

public abstract class AbstractMap<K, V> implements Map<K, V> {
    Set<K> keyView;
    Collection<V> valueView;

    protected AbstractMap() {}

    public abstract Set<Map.Entry<K, V>> entrySet();

    public int size() { return entrySet().size(); }
    public boolean isEmpty() { return size() == 0; }
    public boolean containsKey(Object key) { return seek(key, entrySet().iterator()) != null; }
    public V put(K key, V value) { throw new UnsupportedOperationException(); }
    public void clear() { entrySet().clear(); }

    public boolean containsValue(Object value) {
        for (Map.Entry<K, V> entry : entrySet()) {
            if (Elements.matches(value, entry.getValue())) return true;
        }
        return false;
    }

    public V get(Object key) {
        Map.Entry<K, V> entry = seek(key, entrySet().iterator());
        return entry == null ? null : entry.getValue();
    }

    public V remove(Object key) {
        Iterator<Map.Entry<K, V>> each = entrySet().iterator();
        Map.Entry<K, V> entry = seek(key, each);
        if (entry == null) return null;
        V old = entry.getValue();
        each.remove();
        return old;
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        for (Map.Entry<K, V> entry : ((Map<K, V>) other).entrySet()) put(entry.getKey(), entry.getValue());
    }

    public Set<K> keySet() {
        if (keyView == null) keyView = new KeyView();
        return keyView;
    }

    public Collection<V> values() {
        if (valueView == null) valueView = new ValueView();
        return valueView;
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof Map) || ((Map<?, ?>) other).size() != size()) return false;
        Map<?, ?> map = (Map<?, ?>) other;
        try {
            for (Map.Entry<K, V> entry : entrySet()) {
                K key = entry.getKey();
                V value = entry.getValue();
                if (!Elements.matches(value, map.get(key)) || value == null && !map.containsKey(key)) return false;
            }
        } catch (ClassCastException | NullPointerException foreign) {
            return false;
        }
        return true;
    }

    public int hashCode() {
        int hash = 0;
        for (Map.Entry<K, V> entry : entrySet()) hash += entry.hashCode();
        return hash;
    }

    public String toString() {
        Iterator<Map.Entry<K, V>> each = entrySet().iterator();
        if (!each.hasNext()) return "{}";
        String text = "{";
        while (true) {
            Map.Entry<K, V> entry = each.next();
            text += textOf(entry.getKey()) + "=" + textOf(entry.getValue());
            if (!each.hasNext()) return text + "}";
            text += ", ";
        }
    }

    private String textOf(Object part) { return part == this ? "(this Map)" : Text.of(part); }

    private Map.Entry<K, V> seek(Object key, Iterator<Map.Entry<K, V>> each) {
        while (each.hasNext()) {
            Map.Entry<K, V> entry = each.next();
            if (Elements.matches(key, entry.getKey())) return entry;
        }
        return null;
    }

    private final class KeyView extends AbstractSet<K> implements View {
        public Object $viewed() { return AbstractMap.this; }
        public Iterator<K> iterator() { return new Entries.Keys<K, V>(entrySet().iterator()); }
        public int size() { return AbstractMap.this.size(); }
        public boolean isEmpty() { return AbstractMap.this.isEmpty(); }
        public void clear() { AbstractMap.this.clear(); }
        public boolean contains(Object key) { return containsKey(key); }
    }

    private final class ValueView extends AbstractCollection<V> implements View {
        public Object $viewed() { return AbstractMap.this; }
        public Iterator<V> iterator() { return new Entries.Values<K, V>(entrySet().iterator()); }
        public int size() { return AbstractMap.this.size(); }
        public boolean isEmpty() { return AbstractMap.this.isEmpty(); }
        public void clear() { AbstractMap.this.clear(); }
        public boolean contains(Object value) { return containsValue(value); }
    }

    public static class SimpleEntry<K, V> implements Map.Entry<K, V>, Serializable {
        private final K key;
        private V value;

        public SimpleEntry(Map.Entry<? extends K, ? extends V> entry) { this(entry.getKey(), entry.getValue()); }

        public SimpleEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public K getKey() { return key; }
        public V getValue() { return value; }
        public boolean equals(Object other) { return Entries.equal(key, value, other); }
        public int hashCode() { return Entries.hash(key, value); }
        public String toString() { return key + "=" + value; }

        public V setValue(V fresh) {
            V old = value;
            value = fresh;
            return old;
        }
    }

    public static class SimpleImmutableEntry<K, V> implements Map.Entry<K, V>, Serializable {
        private final K key;
        private final V value;

        public SimpleImmutableEntry(Map.Entry<? extends K, ? extends V> entry) {
            this(entry.getKey(), entry.getValue());
        }

        public SimpleImmutableEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public K getKey() { return key; }
        public V getValue() { return value; }
        public V setValue(V fresh) { throw new UnsupportedOperationException(); }
        public boolean equals(Object other) { return Entries.equal(key, value, other); }
        public int hashCode() { return Entries.hash(key, value); }
        public String toString() { return key + "=" + value; }
    }
}
