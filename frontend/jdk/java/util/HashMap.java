package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import jhorn.internal.Faults;
import jhorn.internal.Native;

/**
 * Chains in a table whose length is a power of two. The order of iteration shows where each entry is, so the table
 * grows when the JDK's does and entries go where the JDK puts them. Where the JDK would turn a long chain into a tree,
 * we keep the chain, and from then on the order has no model.
 */
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    private static final int LARGEST_TABLE = 1 << 30;
    private static final int LONGEST_CHAIN = 8;
    private static final int SMALLEST_TABLE_WITH_TREES = 64;

    private final float loadFactor;
    private Node<K, V>[] table;
    /** The size past which the table grows; until there is a table, its length to be. */
    private int threshold;
    private boolean treeified;
    private Set<Map.Entry<K, V>> entryView;
    int size;
    int modCount;

    public HashMap() { loadFactor = 0.75f; }
    public HashMap(int capacity) { this(capacity, 0.75f); }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        threshold = lengthFor(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> source) {
        this();
        putEntries(source, false);
    }

    public static <K, V> HashMap<K, V> newHashMap(int mappings) {
        if (mappings < 0) throw new IllegalArgumentException("Negative number of mappings: " + mappings);
        return new HashMap<K, V>(capacityFor(mappings));
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public V get(Object key) { return valueOr(find(key), null); }
    public V getOrDefault(Object key, V fallback) { return valueOr(find(key), fallback); }
    public boolean containsKey(Object key) { return find(key) != null; }
    public V put(K key, V value) { return store(key, value, true, true); }
    public V putIfAbsent(K key, V value) { return store(key, value, false, true); }
    public void putAll(Map<? extends K, ? extends V> other) { putEntries(other, true); }

    public V remove(Object key) {
        Node<K, V> node = removeKey(key);
        return node == null ? null : node.value;
    }

    public boolean remove(Object key, Object value) { return removeEntry(key, value); }

    public V replace(K key, V value) {
        Node<K, V> node = find(key);
        return node == null ? null : assign(node, value);
    }

    public boolean replace(K key, V expected, V value) {
        Node<K, V> node = find(key);
        if (node == null || !Objects.equals(node.value, expected)) return false;
        assign(node, value);
        return true;
    }

    public void clear() {
        modCount++;
        if (size > 0) table = new Node[table.length];
        size = 0;
        treeified = false;
    }

    public boolean containsValue(Object value) {
        for (int i = 0; size > 0 && i < table.length; i++) {
            for (Node<K, V> node = table[i]; node != null; node = node.next) {
                if (Objects.equals(value, node.value)) return true;
            }
        }
        return false;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Faults.rejectNull(function);
        int hash = hash(key);
        Node<K, V> node = findToCompute(hash, key);
        if (node != null && node.value != null) return valueOr(node, null);
        int expected = modCount;
        V value = function.apply(key);
        Elements.checkUnchanged(expected, modCount);
        return value == null ? null : settle(node, hash, key, value);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Faults.rejectNull(function);
        Node<K, V> node = find(key);
        if (node == null || node.value == null) return null;
        int expected = modCount;
        V value = function.apply(key, node.value);
        Elements.checkUnchanged(expected, modCount);
        return settle(node, node.hash, key, value);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Faults.rejectNull(function);
        int hash = hash(key);
        Node<K, V> node = findToCompute(hash, key);
        int expected = modCount;
        V value = function.apply(key, node == null ? null : node.value);
        Elements.checkUnchanged(expected, modCount);
        return settle(node, hash, key, value);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Faults.rejectNull(value);
        Faults.rejectNull(function);
        int hash = hash(key);
        Node<K, V> node = findToCompute(hash, key);
        int expected = modCount;
        V merged = node == null || node.value == null ? value : function.apply(node.value, value);
        Elements.checkUnchanged(expected, modCount);
        return settle(node, hash, key, merged);
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Faults.rejectNull(action);
        int expected = modCount;
        for (Node<K, V> node = first(); node != null; node = after(node, expected)) action.accept(node.key, node.value);
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Faults.rejectNull(function);
        int expected = modCount;
        for (Node<K, V> node = first(); node != null; node = after(node, expected)) {
            node.value = function.apply(node.key, node.value);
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
        copy.forgetAll();
        copy.putEntries(this, false);
        return copy;
    }

    // LinkedHashMap keeps its own order by overriding these.
    void onAccess(Node<K, V> node) {}
    void onInsertion(Node<K, V> node, boolean mayEvict) {}
    void onRemoval(Node<K, V> node) {}
    Node<K, V> first() { return size == 0 ? null : firstFrom(0); }
    Node<K, V> after(Node<K, V> node) { return node.next != null ? node.next : firstFrom(binOf(node.hash) + 1); }

    void forgetAll() {
        table = null;
        threshold = 0;
        size = 0;
        treeified = false;
        entryView = null;
        keyView = null;
        valueView = null;
    }

    /** For a traversal that checks for changes only at its end, by when it may have met any of the entries. */
    final Node<K, V> after(Node<K, V> node, int expected) {
        Elements.requireUnchanged(expected, modCount);
        return after(node);
    }

    static int capacityFor(int mappings) { return (int) Math.min(((long) mappings * 4 + 2) / 3, LARGEST_TABLE); }

    final Node<K, V> find(Object key) { return table == null ? null : find(hash(key), key); }

    final Node<K, V> removeKey(Object key) {
        int hash = hash(key);
        Node<K, V> node = table == null ? null : find(hash, key);
        if (node != null) unlink(node);
        return node;
    }

    final boolean removeEntry(Object key, Object value) {
        Node<K, V> node = find(key);
        if (node == null || !Objects.equals(value, node.value)) return false;
        unlink(node);
        return true;
    }

    final void unlink(Node<K, V> node) {
        int bin = binOf(node.hash);
        if (table[bin] == node) {
            table[bin] = node.next;
        } else {
            Node<K, V> before = table[bin];
            while (before.next != node) before = before.next;
            before.next = node.next;
        }
        size--;
        modCount++;
        onRemoval(node);
    }

    final void putEntries(Map<? extends K, ? extends V> source, boolean mayEvict) {
        int count = source.size();
        if (count <= 0) return;
        if (table == null) threshold = Math.max(threshold, lengthFor((int) Math.ceil(count / (double) loadFactor)));
        else while (count > threshold) grow();
        for (Map.Entry<K, V> entry : ((Map<K, V>) source).entrySet()) {
            store(entry.getKey(), entry.getValue(), true, mayEvict);
        }
    }

    private static int hash(Object key) {
        int hash = Objects.hashCode(key);
        return hash ^ hash >>> 16;
    }

    private static int lengthFor(int capacity) {
        int length = 1;
        while (length < capacity && length < LARGEST_TABLE) length *= 2;
        return length;
    }

    private int binOf(int hash) { return hash & table.length - 1; }

    private Node<K, V> find(int hash, Object key) {
        Node<K, V> node = table[binOf(hash)];
        while (node != null && !(node.hash == hash && Objects.equals(key, node.key))) node = node.next;
        return node;
    }

    private Node<K, V> firstFrom(int bin) {
        if (treeified) throw Native.unsupported("the order of a java.util.HashMap with treeified bins has no model");
        while (bin < table.length && table[bin] == null) bin++;
        return bin < table.length ? table[bin] : null;
    }

    private V valueOr(Node<K, V> node, V fallback) {
        if (node == null) return fallback;
        onAccess(node);
        return node.value;
    }

    private V assign(Node<K, V> node, V value) {
        onAccess(node);
        return node.setValue(value);
    }

    /** A put adds at the end of its chain, and lets the table grow afterwards. */
    private V store(K key, V value, boolean overwrite, boolean mayEvict) {
        int hash = hash(key);
        if (table == null) grow();
        Node<K, V> node = find(hash, key);
        if (node != null) return assign(node, overwrite || node.value == null ? value : node.value);
        node = new Node<K, V>(hash, key, value);
        Node<K, V> last = table[binOf(hash)];
        while (last != null && last.next != null) last = last.next;
        if (last == null) table[binOf(hash)] = node;
        else last.next = node;
        noteAdded(node, LONGEST_CHAIN);
        if (size > threshold) grow();
        onInsertion(node, mayEvict);
        return null;
    }

    /** The computing methods let the table grow beforehand, and add at the start of the chain. */
    private Node<K, V> findToCompute(int hash, K key) {
        if (table == null || size > threshold) grow();
        return find(hash, key);
    }

    private V settle(Node<K, V> node, int hash, K key, V value) {
        if (node != null) {
            if (value == null) unlink(node);
            else assign(node, value);
        } else if (value != null) {
            Node<K, V> added = new Node<K, V>(hash, key, value);
            added.next = table[binOf(hash)];
            table[binOf(hash)] = added;
            noteAdded(added, LONGEST_CHAIN - 1);
            onInsertion(added, true);
        }
        return value;
    }

    private void noteAdded(Node<K, V> added, int longestChain) {
        size++;
        modCount++;
        if (size <= longestChain) return;
        int chain = 0;
        for (Node<K, V> node = table[binOf(added.hash)]; node != null; node = node.next) chain++;
        if (chain <= longestChain) return;
        if (table.length < SMALLEST_TABLE_WITH_TREES) {
            grow();
        } else if (added.key instanceof Comparable
                && !Native.className(Native.classOf(added.key)).startsWith("java.")) {
            // A tree would search by compareTo, which need not agree with equals.
            throw Native.unsupported("java.util.HashMap with treeified bins has no model");
        } else {
            treeified = true;
        }
    }

    private void grow() {
        Node<K, V>[] old = table;
        if (old == null && threshold == 0) {
            table = new Node[16];
            threshold = 12;
            return;
        }
        if (threshold >= LARGEST_TABLE / 2 || loadFactor < 0.001f) {
            throw Native.unsupported("a java.util.HashMap this large has no model");
        }
        table = new Node[old == null ? threshold : 2 * old.length];
        threshold = old != null && old.length >= 16 ? 2 * threshold : (int) (table.length * loadFactor);
        if (old == null) return;
        Node<K, V>[] lasts = new Node[table.length];
        for (Node<K, V> node : old) {
            while (node != null) {
                int bin = binOf(node.hash);
                if (lasts[bin] == null) table[bin] = node;
                else lasts[bin].next = node;
                lasts[bin] = node;
                node = node.next;
                lasts[bin].next = null;
            }
        }
    }

    static final class Node<K, V> extends Entries.Live<K, V> {
        final int hash;
        Node<K, V> next;
        // The neighbours in a LinkedHashMap.
        Node<K, V> older;
        Node<K, V> newer;

        Node(int hash, K key, V value) {
            super(key, value);
            this.hash = hash;
        }
    }
}
