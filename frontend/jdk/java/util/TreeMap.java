package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import jhorn.internal.Checks;
import jhorn.internal.Faults;
import jhorn.internal.Native;

public class TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    // What the JDK's views call of their map. Ours go to the tree.
    private static final String CALLED_BY_ENTRIES = "size clear";
    private static final String CALLED_BY_VALUES = CALLED_BY_ENTRIES + " containsValue";
    private static final String CALLED_BY_KEYS = CALLED_BY_ENTRIES + " isEmpty containsKey remove comparator firstKey"
            + " lastKey lowerKey floorKey ceilingKey higherKey pollFirstEntry pollLastEntry subMap headMap tailMap"
            + " descendingMap";
    private static final String CALLED_BY_RANGES =
            CALLED_BY_KEYS + " get put putIfAbsent merge computeIfAbsent computeIfPresent";

    private RedBlackTree<K, V> tree;
    private TreeRange<K, V> whole;

    public TreeMap() { reset(null); }
    public TreeMap(Comparator<? super K> order) { reset(order); }

    public TreeMap(Map<? extends K, ? extends V> source) {
        this();
        putAll(source);
    }

    public TreeMap(SortedMap<K, ? extends V> source) {
        this(source.comparator());
        fillFrom(source, source.size());
    }

    public int size() { return tree.size(); }
    public Comparator<? super K> comparator() { return tree.order; }
    public boolean containsKey(Object key) { return tree.find(key) != null; }
    public boolean containsValue(Object value) { return whole.containsValue(value); }
    public V get(Object key) { return whole.get(key); }
    public V put(K key, V value) { return whole.put(key, value); }
    public V remove(Object key) { return whole.remove(key); }
    public void clear() { tree.clear(); }
    public K firstKey() { return whole.firstKey(); }
    public K lastKey() { return whole.lastKey(); }
    public K lowerKey(K key) { return whole.lowerKey(key); }
    public K floorKey(K key) { return whole.floorKey(key); }
    public K ceilingKey(K key) { return whole.ceilingKey(key); }
    public K higherKey(K key) { return whole.higherKey(key); }
    public Map.Entry<K, V> lowerEntry(K key) { return whole.lowerEntry(key); }
    public Map.Entry<K, V> floorEntry(K key) { return whole.floorEntry(key); }
    public Map.Entry<K, V> ceilingEntry(K key) { return whole.ceilingEntry(key); }
    public Map.Entry<K, V> higherEntry(K key) { return whole.higherEntry(key); }
    public Map.Entry<K, V> firstEntry() { return whole.firstEntry(); }
    public Map.Entry<K, V> lastEntry() { return whole.lastEntry(); }
    public Map.Entry<K, V> pollFirstEntry() { return whole.pollFirstEntry(); }
    public Map.Entry<K, V> pollLastEntry() { return whole.pollLastEntry(); }
    public Set<K> keySet() { return navigableKeySet(); }
    public NavigableSet<K> navigableKeySet() { return viewed(CALLED_BY_KEYS).navigableKeySet(); }
    public NavigableSet<K> descendingKeySet() { return viewed(CALLED_BY_RANGES).descendingKeySet(); }
    public Collection<V> values() { return viewed(CALLED_BY_VALUES).values(); }
    public Set<Map.Entry<K, V>> entrySet() { return viewed(CALLED_BY_ENTRIES).entrySet(); }
    public NavigableMap<K, V> descendingMap() { return viewed(CALLED_BY_RANGES).descendingMap(); }
    public NavigableMap<K, V> headMap(K to, boolean withTo) { return viewed(CALLED_BY_RANGES).headMap(to, withTo); }
    public SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }
    public SortedMap<K, V> headMap(K to) { return headMap(to, false); }
    public SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }

    public NavigableMap<K, V> tailMap(K from, boolean withFrom) {
        return viewed(CALLED_BY_RANGES).tailMap(from, withFrom);
    }

    public NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) {
        return viewed(CALLED_BY_RANGES).subMap(from, withFrom, to, withTo);
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        int count = other.size();
        boolean isSortedAlike = tree.size() == 0 && count != 0 && other instanceof SortedMap
                && Objects.equals(tree.order, ((SortedMap<?, ?>) other).comparator());
        if (isSortedAlike) fillFrom(other, count);
        else super.putAll(other);
    }

    public V putIfAbsent(K key, V value) {
        TreePlace<K, V> place = tree.locate(key);
        if (place.node() == null) tree.insert(place, key, value);
        else if (place.value() != null) return place.value();
        else place.node().setValue(value);
        return null;
    }

    public V replace(K key, V value) {
        RedBlackTree.Node<K, V> node = tree.find(key);
        return node == null ? null : node.setValue(value);
    }

    public boolean replace(K key, V expected, V value) {
        RedBlackTree.Node<K, V> node = tree.find(key);
        if (node == null || !Objects.equals(expected, node.getValue())) return false;
        node.setValue(value);
        return true;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Faults.rejectNull(function);
        TreePlace<K, V> place = tree.locate(key);
        if (place.value() != null) return place.value();
        int expected = tree.modCount;
        V value = function.apply(key);
        Elements.checkUnchanged(expected, tree.modCount);
        return value == null ? null : settle(place, key, value, expected);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Faults.rejectNull(function);
        RedBlackTree.Node<K, V> node = tree.find(key);
        if (node == null || node.getValue() == null) return null;
        int expected = tree.modCount;
        return settle(new TreePlace<K, V>(node, 0), key, function.apply(key, node.getValue()), expected);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Faults.rejectNull(function);
        TreePlace<K, V> place = tree.locate(key);
        int expected = tree.modCount;
        return settle(place, key, function.apply(key, place.value()), expected);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Faults.rejectNull(function);
        Faults.rejectNull(value);
        TreePlace<K, V> place = tree.locate(key);
        int expected = tree.modCount;
        V merged = place.value() == null ? value : function.apply(place.value(), value);
        return settle(place, key, merged, expected);
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Faults.rejectNull(action);
        int expected = tree.modCount;
        for (RedBlackTree.Node<K, V> node = tree.end(false); node != null; node = tree.neighbour(node, true)) {
            action.accept(node.key, node.getValue());
            Elements.checkUnchanged(expected, tree.modCount);
        }
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Faults.rejectNull(function);
        int expected = tree.modCount;
        for (RedBlackTree.Node<K, V> node = tree.end(false); node != null; node = tree.neighbour(node, true)) {
            node.setValue(function.apply(node.key, node.getValue()));
            Elements.checkUnchanged(expected, tree.modCount);
        }
    }

    public Object clone() {
        TreeMap<K, V> copy = (TreeMap<K, V>) Native.cloneObject(this);
        copy.reset(tree.order);
        copy.fillFrom(this, tree.size());
        return copy;
    }

    final int changes() { return tree.modCount; }

    final void fill(Object source, Iterator<Map.Entry<K, V>> entries, int count) { tree.build(source, entries, count); }

    private void fillFrom(Map<? extends K, ? extends V> sorted, int count) {
        fill(sorted, ((Map<K, V>) sorted).entrySet().iterator(), count);
    }

    private TreeRange<K, V> viewed(String called) {
        Checks.refuseOverriding(this, called);
        return whole;
    }

    private void reset(Comparator<? super K> order) {
        tree = new RedBlackTree<K, V>(order);
        whole = new TreeRange<K, V>(tree, null, null, true);
    }

    private V settle(TreePlace<K, V> place, K key, V value, int expected) {
        Elements.checkUnchanged(expected, tree.modCount);
        if (place.node() == null) {
            if (value != null) tree.insert(place, key, value);
        } else if (value == null) {
            tree.delete(place.node());
        } else {
            place.node().setValue(value);
        }
        return value;
    }
}
