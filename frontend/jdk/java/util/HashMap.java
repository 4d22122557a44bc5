package java.util;

import java.io.Serializable;
import java.util.Bins.Node;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import jhorn.internal.Faults;
import jhorn.internal.Native;

public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    static final int LARGEST_TABLE = 1 << 30;

    private Set<Map.Entry<K, V>> entryView;
    Bins<K, V> bins;
    int modCount;

    public HashMap() { bins = new Bins<K, V>(0.75f); }
    public HashMap(int capacity) { this(capacity, 0.75f); }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        bins = new Bins<K, V>(capacity, loadFactor);
    }

    public HashMap(Map<? extends K, ? extends V> source) {
        this();
        putEntries(source, false);
    }

    public static <K, V> HashMap<K, V> newHashMap(int mappings) {
        if (mappings < 0) throw new IllegalArgumentException("Negative number of mappings: " + mappings);
        return new HashMap<K, V>(capacityFor(mappings));
    }

    public int size() { return bins.size(); }
    public boolean isEmpty() { return bins.size() == 0; }
    public V get(Object key) { return valueOr(bins.find(key), null); }
    public V getOrDefault(Object key, V fallback) { return valueOr(bins.find(key), fallback); }
    public boolean containsKey(Object key) { return bins.find(key) != null; }
    public V put(K key, V value) { return store(key, value, true, true); }
    public V putIfAbsent(K key, V value) { return store(key, value, false, true); }
    public void putAll(Map<? extends K, ? extends V> other) { putEntries(other, true); }

    public V remove(Object key) {
        Node<K, V> node = removeKey(key);
        return node == null ? null : node.getValue();
    }

    public boolean remove(Object key, Object value) { return removeEntry(key, value); }

    public V replace(K key, V value) {
        Node<K, V> node = bins.find(key);
        return node == null ? null : assign(node, value);
    }

    public boolean replace(K key, V expected, V value) {
        Node<K, V> node = bins.find(key);
        if (node == null || !valuesMatch(node.getValue(), expected)) return false;
        assign(node, value);
        return true;
    }

    public void clear() {
        modCount++;
        bins.clear();
    }

    public boolean containsValue(Object value) {
        int expected = modCount;
        Node<K, V> node = null;
        for (int left = bins.size(); left > 0; left--) {
            node = Native.hasOwnEquality(value) ? bins.after(node) : bins.afterInAnyOrder(node);
            if (Objects.equals(value, node.getValue())) return true;
            Elements.requireUnchanged(expected, modCount);
        }
        return false;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Faults.rejectNull(function);
        int hash = bins.hash(key);
        Node<K, V> node = findToCompute(hash, key);
        if (node != null && node.getValue() != null) return valueOr(node, null);
        int expected = modCount;
        V value = function.apply(key);
        Elements.checkUnchanged(expected, modCount);
        return value == null ? null : settle(node, hash, key, value);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Faults.rejectNull(function);
        Node<K, V> node = bins.find(key);
        if (node == null || node.getValue() == null) return null;
        int expected = modCount;
        V value = function.apply(key, node.getValue());
        Elements.checkUnchanged(expected, modCount);
        return update(node, value == null ? bins.hash(key) : 0, key, value);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Faults.rejectNull(function);
        int hash = bins.hash(key);
        Node<K, V> node = findToCompute(hash, key);
        int expected = modCount;
        V value = function.apply(key, node == null ? null : node.getValue());
        Elements.checkUnchanged(expected, modCount);
        return settle(node, hash, key, value);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Faults.rejectNull(value);
        Faults.rejectNull(function);
        int hash = bins.hash(key);
        Node<K, V> node = findToCompute(hash, key);
        int expected = modCount;
        V merged = node == null || node.getValue() == null ? value : function.apply(node.getValue(), value);
        Elements.checkUnchanged(expected, modCount);
        return settle(node, hash, key, merged);
    }

    // The JDK's traversals check for changes only at their end, by when they may have met any of the entries.
    public void forEach(BiConsumer<? super K, ? super V> action) {
        Faults.rejectNull(action);
        int expected = modCount;
        Node<K, V> node = null;
        for (int left = bins.size(); left > 0; left--) {
            node = bins.after(node);
            action.accept(node.key, node.getValue());
            Elements.requireUnchanged(expected, modCount);
        }
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Faults.rejectNull(function);
        int expected = modCount;
        Node<K, V> node = null;
        for (int left = bins.size(); left > 0; left--) {
            node = bins.after(node);
            node.setValue(function.apply(node.key, node.getValue()));
            Elements.requireUnchanged(expected, modCount);
        }
    }

    public Set<K> keySet() {
        if (keyView == null) keyView = new HashViews.Keys<K, V>(this);
        return keyView;
    }

    public Collection<V> values() {
        if (valueView == null) valueView = new HashViews.Values<K, V>(this);
        return valueView;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        if (entryView == null) entryView = new HashViews.Mappings<K, V>(this);
        return entryView;
    }

    public Object clone() {
        HashMap<K, V> copy = (HashMap<K, V>) Native.cloneObject(this);
        copy.bins = bins.emptyCopy();
        copy.entryView = null;
        copy.keyView = null;
        copy.valueView = null;
        copy.putEntries(this, false);
        return copy;
    }

    // For LinkedHashMap.
    void onAccess(Node<K, V> node) {}
    void onInsertion(boolean mayEvict) {}

    static int capacityFor(int mappings) { return (int) Math.min(((long) mappings * 4 + 2) / 3, LARGEST_TABLE); }

    final Node<K, V> removeKey(Object key) {
        Node<K, V> node = bins.find(bins.hash(key), key);
        if (node != null) unlink(node);
        return node;
    }

    final boolean removeEntry(Object key, Object value) {
        Node<K, V> node = bins.find(key);
        if (node == null || !valuesMatch(value, node.getValue())) return false;
        unlink(node);
        return true;
    }

    /** An iterator of the JDK's removes an entry by its key, which may have come to equal another. */
    final void removeVisited(Node<K, V> node) {
        int expected = modCount;
        if (Native.hasOwnEquality(node.key) && bins.isHidden(node)) {
            throw Native.unsupported("removing one of two equal keys through an iterator has no model");
        }
        Elements.requireUnchanged(expected, modCount);
        unlink(node);
    }

    private void unlink(Node<K, V> node) {
        bins.remove(node);
        modCount++;
    }

    final void putEntries(Map<? extends K, ? extends V> source, boolean mayEvict) {
        int count = source.size();
        if (count <= 0) return;
        bins.prepareForMany(count);
        for (Map.Entry<K, V> entry : ((Map<K, V>) source).entrySet()) {
            store(entry.getKey(), entry.getValue(), true, mayEvict);
        }
    }

    /** The caller goes on to use the node that it has found, so that must still be in the map. */
    private boolean valuesMatch(Object x, Object y) {
        int expected = modCount;
        boolean match = Objects.equals(x, y);
        Elements.requireUnchanged(expected, modCount);
        return match;
    }

    private V valueOr(Node<K, V> node, V fallback) {
        if (node == null) return fallback;
        onAccess(node);
        return node.getValue();
    }

    private V assign(Node<K, V> node, V value) {
        onAccess(node);
        return node.setValue(value);
    }

    private V store(K key, V value, boolean overwrite, boolean mayEvict) {
        int hash = bins.hash(key);
        Node<K, V> node = bins.find(hash, key);
        if (node != null) return assign(node, overwrite || node.getValue() == null ? value : node.getValue());
        bins.append(hash, key, value);
        modCount++;
        onInsertion(mayEvict);
        return null;
    }

    private Node<K, V> findToCompute(int hash, K key) {
        bins.prepareToPrepend();
        return bins.find(hash, key);
    }

    /** The JDK looks the key up again to remove it, and by then it may have changed. */
    private V update(Node<K, V> node, int hash, K key, V value) {
        if (value != null) {
            assign(node, value);
        } else {
            Node<K, V> doomed = Native.hasOwnEquality(key) ? bins.find(hash, key) : node;
            if (doomed != null) unlink(doomed);
        }
        return value;
    }

    private V settle(Node<K, V> node, int hash, K key, V value) {
        if (node != null) return update(node, hash, key, value);
        if (value == null) return null;
        bins.prepend(hash, key, value);
        modCount++;
        onInsertion(true);
        return value;
    }
}
