package java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;

public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
    private boolean accessOrder;
    private HashMap.Node<K, V> oldest;
    private HashMap.Node<K, V> newest;

    public LinkedHashMap() {}
    public LinkedHashMap(int capacity) { super(capacity); }
    public LinkedHashMap(int capacity, float loadFactor) { super(capacity, loadFactor); }
    public LinkedHashMap(Map<? extends K, ? extends V> source) { putEntries(source, false); }

    public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor);
        this.accessOrder = accessOrder;
    }

    public V get(Object key) { return super.get(key); }
    public V getOrDefault(Object key, V fallback) { return super.getOrDefault(key, fallback); }
    public Set<K> keySet() { return super.keySet(); }
    public Collection<V> values() { return super.values(); }
    public Set<Map.Entry<K, V>> entrySet() { return super.entrySet(); }
    public void forEach(BiConsumer<? super K, ? super V> action) { super.forEach(action); }
    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) { super.replaceAll(function); }
    public native SequencedMap<K, V> reversed();

    public boolean containsValue(Object value) {
        for (HashMap.Node<K, V> node = oldest; node != null; node = node.newer) {
            if (Objects.equals(value, node.value)) return true;
        }
        return false;
    }

    public void clear() {
        super.clear();
        oldest = newest = null;
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }

    HashMap.Node<K, V> first() { return oldest; }
    HashMap.Node<K, V> last() { return newest; }
    HashMap.Node<K, V> after(HashMap.Node<K, V> node) { return node.newer; }

    void forgetAll() {
        super.forgetAll();
        oldest = newest = null;
    }

    void onAccess(HashMap.Node<K, V> node) {
        if (!accessOrder || node == newest) return;
        onRemoval(node);
        append(node);
        modCount++;
    }

    void onInsertion(HashMap.Node<K, V> node, boolean mayEvict) {
        append(node);
        HashMap.Node<K, V> eldest = oldest;
        if (mayEvict && removeEldestEntry(eldest)) removeKey(eldest.key);
    }

    void onRemoval(HashMap.Node<K, V> node) {
        if (node.older == null) oldest = node.newer;
        else node.older.newer = node.newer;
        if (node.newer == null) newest = node.older;
        else node.newer.older = node.older;
    }

    private void append(HashMap.Node<K, V> node) {
        node.older = newest;
        node.newer = null;
        if (newest == null) oldest = node;
        else newest.newer = node;
        newest = node;
    }
}
