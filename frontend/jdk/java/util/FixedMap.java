package java.util;

import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Refuses the changes that Map has default methods for, without looking at the key. */
abstract class FixedMap<K, V> extends AbstractMap<K, V> implements Serializable {
    public V putIfAbsent(K key, V value) { throw refusal(); }
    public boolean remove(Object key, Object value) { throw refusal(); }
    public V replace(K key, V value) { throw refusal(); }
    public boolean replace(K key, V expected, V value) { throw refusal(); }
    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) { throw refusal(); }
    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) { throw refusal(); }
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) { throw refusal(); }
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) { throw refusal(); }

    static RuntimeException refusal() { return new UnsupportedOperationException(); }

    /** Refuses the remaining changes too, even those that would change nothing. */
    abstract static class ReadOnly<K, V> extends FixedMap<K, V> {
        public V remove(Object key) { throw refusal(); }
        public void putAll(Map<? extends K, ? extends V> other) { throw refusal(); }
        public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) { throw refusal(); }
        public void clear() { throw refusal(); }
    }
}
