package java.util;

import java.io.Serializable;
import java.util.function.BiFunction;
import jhorn.internal.Native;

/** The part of a TreeMap between two bounds, in either direction. The map itself navigates by one without bounds. */
final class TreeRange<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V>, Serializable {
    private final RedBlackTree<K, V> tree;
    /** In the tree's order, whatever the direction. Null is no bound. */
    private final Bound<K> low;
    private final Bound<K> high;
    private final boolean ascending;
    private TreeRange<K, V> descending;
    private Mappings entryView;

    TreeRange(RedBlackTree<K, V> tree, Bound<K> low, Bound<K> high, boolean ascending) {
        this.tree = tree;
        this.low = low;
        this.high = high;
        this.ascending = ascending;
    }

    public Comparator<? super K> comparator() { return ascending ? tree.order : Orders.reverse(tree.order); }
    public boolean isEmpty() { return end(false) == null; }
    public boolean containsKey(Object key) { return find(key) != null; }
    public K firstKey() { return presentKey(end(!ascending)); }
    public K lastKey() { return presentKey(end(ascending)); }
    public K lowerKey(K key) { return keyOf(nearest(key, !ascending, false)); }
    public K floorKey(K key) { return keyOf(nearest(key, !ascending, true)); }
    public K ceilingKey(K key) { return keyOf(nearest(key, ascending, true)); }
    public K higherKey(K key) { return keyOf(nearest(key, ascending, false)); }
    public Map.Entry<K, V> lowerEntry(K key) { return Entries.snapshot(nearest(key, !ascending, false)); }
    public Map.Entry<K, V> floorEntry(K key) { return Entries.snapshot(nearest(key, !ascending, true)); }
    public Map.Entry<K, V> ceilingEntry(K key) { return Entries.snapshot(nearest(key, ascending, true)); }
    public Map.Entry<K, V> higherEntry(K key) { return Entries.snapshot(nearest(key, ascending, false)); }
    public Map.Entry<K, V> firstEntry() { return Entries.snapshot(end(!ascending)); }
    public Map.Entry<K, V> lastEntry() { return Entries.snapshot(end(ascending)); }
    public Map.Entry<K, V> pollFirstEntry() { return take(end(!ascending)); }
    public Map.Entry<K, V> pollLastEntry() { return take(end(ascending)); }
    public NavigableMap<K, V> descendingMap() {
        if (descending == null) descending = new TreeRange<K, V>(tree, low, high, !ascending);
        return descending;
    }

    public NavigableMap<K, V> reversed() { return descendingMap(); }
    public NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }
    public Set<K> keySet() { return navigableKeySet(); }
    public SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }
    public SortedMap<K, V> headMap(K to) { return headMap(to, false); }
    public SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }
    public NavigableMap<K, V> headMap(K to, boolean withTo) { return narrowed(null, bound(to, withTo, "toKey")); }

    public NavigableMap<K, V> tailMap(K from, boolean withFrom) {
        return narrowed(bound(from, withFrom, "fromKey"), null);
    }

    public NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) {
        return narrowed(bound(from, withFrom, "fromKey"), bound(to, withTo, "toKey"));
    }

    public int size() {
        if (low == null && high == null) return tree.size();
        int count = 0;
        for (Cursor each = new Cursor(); each.hasNext(); each.next()) count++;
        return count;
    }

    public V get(Object key) {
        RedBlackTree.Node<K, V> node = find(key);
        return node == null ? null : node.getValue();
    }

    public V put(K key, V value) {
        checkCovers(key);
        TreePlace<K, V> place = tree.locate(key);
        if (place.node() != null) return place.node().setValue(value);
        tree.insert(place, key, value);
        return null;
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        checkCovers(key);
        return super.merge(key, value, function);
    }

    public V remove(Object key) {
        RedBlackTree.Node<K, V> node = find(key);
        return node == null ? null : take(node).getValue();
    }

    public NavigableSet<K> navigableKeySet() {
        if (keyView == null) keyView = new TreeKeys<K, V>(this);
        return (NavigableSet<K>) keyView;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        if (entryView == null) entryView = new Mappings();
        return entryView;
    }

    private K keyOf(RedBlackTree.Node<K, V> node) { return node == null ? null : node.key; }
    private RedBlackTree.Node<K, V> find(Object key) { return covers(key) ? tree.find(key) : null; }
    private boolean covers(Object key) { return !isBeyond(key, false, false) && !isBeyond(key, true, false); }

    private void checkCovers(K key) {
        if (!covers(key)) throw new IllegalArgumentException("key out of range");
    }

    private K presentKey(RedBlackTree.Node<K, V> node) {
        Elements.checkPresent(node != null);
        return node.key;
    }

    private Map.Entry<K, V> take(RedBlackTree.Node<K, V> node) {
        Map.Entry<K, V> entry = Entries.snapshot(node);
        if (node != null) tree.delete(node);
        return entry;
    }

    private boolean isBeyond(Object key, boolean above, boolean mayTouch) {
        Bound<K> bound = above ? high : low;
        if (bound == null) return false;
        int expected = tree.modCount;
        int sign = tree.compare(key, bound.key);
        Elements.requireUnchanged(expected, tree.modCount);
        return sign == 0 ? !bound.inclusive && !mayTouch : sign > 0 == above;
    }

    private RedBlackTree.Node<K, V> unlessBeyond(RedBlackTree.Node<K, V> node, boolean above) {
        return node == null || isBeyond(node.key, above, false) ? null : node;
    }

    private RedBlackTree.Node<K, V> end(boolean top) {
        Bound<K> bound = top ? high : low;
        return unlessBeyond(bound == null ? tree.end(top) : tree.nearest(bound.key, !top, bound.inclusive), !top);
    }

    private RedBlackTree.Node<K, V> nearest(K key, boolean above, boolean inclusive) {
        return isBeyond(key, !above, false) ? end(!above) : unlessBeyond(tree.nearest(key, above, inclusive), above);
    }

    private Bound<K> bound(K key, boolean inclusive, String name) {
        if (isBeyond(key, false, !inclusive) || isBeyond(key, true, !inclusive)) {
            throw new IllegalArgumentException(name + " out of range");
        }
        return new Bound<K>(key, inclusive);
    }

    private NavigableMap<K, V> narrowed(Bound<K> from, Bound<K> to) {
        Bound<K> newLow = ascending ? from : to;
        Bound<K> newHigh = ascending ? to : from;
        if (newLow == null) newLow = low;
        if (newHigh == null) newHigh = high;
        // A lone bound is compared with itself, which tests its type.
        int sign = tree.compare((newLow == null ? newHigh : newLow).key, (newHigh == null ? newLow : newHigh).key);
        if (sign > 0 && newLow != null && newHigh != null) throw new IllegalArgumentException("fromKey > toKey");
        return new TreeRange<K, V>(tree, newLow, newHigh, ascending);
    }

    static final class Bound<K> {
        final K key;
        final boolean inclusive;

        Bound(K key, boolean inclusive) {
            this.key = key;
            this.inclusive = inclusive;
        }
    }

    private final class Mappings extends AbstractSet<Map.Entry<K, V>> {
        public int size() { return TreeRange.this.size(); }
        public Iterator<Map.Entry<K, V>> iterator() { return new Cursor(); }
        public boolean contains(Object entry) { return nodeOf(entry) != null; }
        public boolean remove(Object entry) { return take(nodeOf(entry)) != null; }

        public void clear() {
            if (low == null && high == null && ascending) tree.clear();
            else super.clear();
        }

        private RedBlackTree.Node<K, V> nodeOf(Object object) {
            if (!(object instanceof Map.Entry)) return null;
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) object;
            RedBlackTree.Node<K, V> node = find(entry.getKey());
            int expected = tree.modCount;
            boolean match = node != null && Objects.equals(node.getValue(), entry.getValue());
            Elements.requireUnchanged(expected, tree.modCount);
            return match ? node : null;
        }
    }

    private final class Cursor implements Iterator<Map.Entry<K, V>> {
        private RedBlackTree.Node<K, V> upcoming = end(!ascending);
        private RedBlackTree.Node<K, V> last;
        private int expected = tree.modCount;
        private int remaining = tree.size();
        /** The first key past the range, as a deletion may move it to another node; else this. */
        private Object fence = this;

        Cursor() {
            Bound<K> bound = ascending ? high : low;
            RedBlackTree.Node<K, V> past = bound == null ? null : tree.nearest(bound.key, ascending, !bound.inclusive);
            if (past != null) fence = past.key;
        }

        public boolean hasNext() { return upcoming != null && upcoming.key != fence; }

        public Map.Entry<K, V> next() {
            Elements.checkPresent(hasNext());
            Elements.checkUnchanged(expected, tree.modCount);
            last = upcoming;
            upcoming = tree.neighbour(last, ascending);
            // This always holds. It tells the summary of the tree where its walk ends.
            if (low == null && high == null) Native.assume(upcoming == null == (--remaining == 0));
            return last;
        }

        public void remove() {
            if (last == null) throw new IllegalStateException();
            Elements.checkUnchanged(expected, tree.modCount);
            if (tree.delete(last) && ascending) upcoming = last;
            last = null;
            expected = tree.modCount;
        }
    }
}
