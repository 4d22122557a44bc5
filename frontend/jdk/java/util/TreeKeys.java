package java.util;

/** The keys of a TreeMap or of a part of one. */
final class TreeKeys<K, V> extends AbstractSet<K> implements NavigableSet<K> {
    private final NavigableMap<K, V> map;

    TreeKeys(NavigableMap<K, V> map) { this.map = map; }

    public int size() { return map.size(); }
    public boolean isEmpty() { return map.isEmpty(); }
    public boolean contains(Object key) { return map.containsKey(key); }
    public void clear() { map.clear(); }
    public Comparator<? super K> comparator() { return map.comparator(); }
    public K first() { return map.firstKey(); }
    public K last() { return map.lastKey(); }
    public K lower(K key) { return map.lowerKey(key); }
    public K floor(K key) { return map.floorKey(key); }
    public K ceiling(K key) { return map.ceilingKey(key); }
    public K higher(K key) { return map.higherKey(key); }
    public K pollFirst() { return keyOf(map.pollFirstEntry()); }
    public K pollLast() { return keyOf(map.pollLastEntry()); }
    public Iterator<K> iterator() { return new Entries.Keys<K, V>(map.entrySet().iterator()); }
    public Iterator<K> descendingIterator() { return descendingSet().iterator(); }
    public NavigableSet<K> descendingSet() { return map.descendingKeySet(); }
    public NavigableSet<K> headSet(K to, boolean withTo) { return map.headMap(to, withTo).navigableKeySet(); }
    public NavigableSet<K> tailSet(K from, boolean withFrom) { return map.tailMap(from, withFrom).navigableKeySet(); }
    public SortedSet<K> subSet(K from, K to) { return subSet(from, true, to, false); }
    public SortedSet<K> headSet(K to) { return headSet(to, false); }
    public SortedSet<K> tailSet(K from) { return tailSet(from, true); }

    public NavigableSet<K> subSet(K from, boolean withFrom, K to, boolean withTo) {
        return map.subMap(from, withFrom, to, withTo).navigableKeySet();
    }

    public boolean remove(Object key) {
        int before = size();
        map.remove(key);
        return size() != before;
    }

    private K keyOf(Map.Entry<K, V> entry) { return entry == null ? null : entry.getKey(); }
}
