package java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import jhorn.internal.Checks;

public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
    private boolean accessOrder;

    {
        Checks.refuseOverriding(this, "sequencedKeySet sequencedValues sequencedEntrySet reversed");
        bins.link();
    }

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
    public boolean containsValue(Object value) { return super.containsValue(value); }
    public void clear() { super.clear(); }
    public Set<K> keySet() { return super.keySet(); }
    public Collection<V> values() { return super.values(); }
    public Set<Map.Entry<K, V>> entrySet() { return super.entrySet(); }
    public void forEach(BiConsumer<? super K, ? super V> action) { super.forEach(action); }
    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) { super.replaceAll(function); }
    public native SequencedMap<K, V> reversed();
    public Map.Entry<K, V> lastEntry() { return bins.size() == 0 ? null : Entries.snapshot(bins.newest()); }

    public Map.Entry<K, V> pollLastEntry() {
        if (bins.size() == 0) return null;
        Bins.Node<K, V> last = bins.newest();
        removeVisited(last);
        return Entries.snapshot(last);
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }

    void onAccess(Bins.Node<K, V> node) {
        if (accessOrder && bins.renew(node)) modCount++;
    }

    void onInsertion(boolean mayEvict) {
        Bins.Node<K, V> eldest = bins.after(null);
        if (mayEvict && removeEldestEntry(eldest)) removeKey(eldest.key);
    }
}
