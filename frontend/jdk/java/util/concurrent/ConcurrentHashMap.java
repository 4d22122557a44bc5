package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import jhorn.internal.Checks;
import jhorn.internal.Native;

/** Look-ups and updates, on one thread. Its order is not a HashMap's, so nothing that walks it has a model. */
public class ConcurrentHashMap<K, V> extends AbstractMap<K, V> implements Serializable {
    private final HashMap<K, V> entries = new HashMap<K, V>();
    private boolean isComputing;

    public ConcurrentHashMap() {}

    public int size() { return entries().size(); }
    public boolean isEmpty() { return entries().isEmpty(); }
    public void clear() { entries().clear(); }
    public V get(Object key) { return entries().get(given(key)); }
    public boolean containsKey(Object key) { return get(key) != null; }
    public V put(K key, V value) { return entries().put(given(key), given(value)); }
    public V putIfAbsent(K key, V value) { return entries().putIfAbsent(given(key), given(value)); }
    public V remove(Object key) { return entries().remove(given(key)); }
    public V replace(K key, V value) { return entries().replace(given(key), given(value)); }

    public V getOrDefault(Object key, V fallback) {
        V value = get(key);
        return value == null ? fallback : value;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
        return computing(() -> entries.computeIfAbsent(given(key), given(maker)));
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> update) {
        return computing(() -> entries.computeIfPresent(given(key), given(update)));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> update) {
        return computing(() -> entries.compute(given(key), given(update)));
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> merger) {
        return computing(() -> entries.merge(given(key), given(value), given(merger)));
    }

    public native boolean remove(Object key, Object value);
    public native boolean replace(K key, V expected, V value);
    public native boolean containsValue(Object value);
    public native void putAll(Map<? extends K, ? extends V> other);
    public native void forEach(BiConsumer<? super K, ? super V> action);
    public native void replaceAll(BiFunction<? super K, ? super V, ? extends V> update);
    public native Set<Map.Entry<K, V>> entrySet();
    public native Set<K> keySet();
    public native Collection<V> values();
    public native boolean equals(Object other);
    public native int hashCode();
    public native String toString();

    private HashMap<K, V> entries() {
        if (isComputing) throw Native.unsupported("using a ConcurrentHashMap while it computes has no model");
        return entries;
    }

    private V computing(Supplier<V> step) {
        entries();
        isComputing = true;
        try {
            return step.get();
        } finally {
            isComputing = false;
        }
    }

    private static <T> T given(T value) {
        if (value == null) throw Checks.unworded(new NullPointerException());
        return value;
    }
}
