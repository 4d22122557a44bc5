package java.util;

import jhorn.internal.Native;

/**
 * The entries of a HashMap: chains in a table whose length is a power of two. The order of iteration shows where each
 * entry is, so the table grows when the JDK's does and entries go where the JDK puts them. Where the JDK would turn a
 * long chain into a tree, we keep the chain, and from then on the order has no model. It has a summary, so every member
 * that is not private needs a counterpart there.
 */
final class Bins<K, V> {
    private static final int LONGEST_CHAIN = 8;
    private static final int SMALLEST_TABLE_WITH_TREES = 64;

    private final float loadFactor;
    private Node<K, V>[] table;
    /** The size past which the table grows; until there is a table, its length to be. */
    private int threshold;
    private boolean treeified;
    private boolean heldOwnOrder;
    private int size;
    private int changes;

    private boolean linked;
    private Node<K, V> oldest;
    private Node<K, V> newest;

    Bins(float loadFactor) { this.loadFactor = loadFactor; }

    Bins(int capacity, float loadFactor) {
        this(loadFactor);
        threshold = lengthFor(capacity);
    }

    int size() { return size; }
    /** Makes an empty table iterate from the oldest entry to the newest. */
    void link() { linked = true; }
    Node<K, V> newest() { return newest; }

    int hash(Object key) {
        int hash = Objects.hashCode(key);
        return hash ^ hash >>> 16;
    }

    Bins<K, V> emptyCopy() {
        Bins<K, V> copy = new Bins<K, V>(loadFactor);
        copy.linked = linked;
        return copy;
    }

    Node<K, V> find(Object key) {
        if (table == null) return null;
        int expected = changes;
        int hash = hash(key);
        requireUnchangedBy(key, expected);
        return find(hash, key);
    }

    Node<K, V> find(int hash, Object key) {
        int expected = changes;
        Node<K, V> node = table == null ? null : table[binOf(hash)];
        int rivals = treeified && Native.hasOwnEquality(key) ? countHash(hash) : 0;
        if (rivals > 1) throw Entries.treeBin();
        for (; node != null; node = node.next) {
            boolean found = node.hash == hash && Objects.equals(key, node.key);
            requireUnchangedBy(key, expected);
            if (found) return node;
        }
        if (rivals == 1) throw Entries.treeBin();
        return null;
    }

    /** Whether looking the node's key up would find another node. */
    boolean isHidden(Node<K, V> node) { return find(node.hash, node.key) != node; }

    /** The next entry in the order of iteration, the first after null. There must be one. */
    Node<K, V> after(Node<K, V> node) {
        if (treeified && !linked) {
            throw Native.unsupported("the order of a java.util.HashMap with treeified bins has no model");
        }
        return afterInAnyOrder(node);
    }

    Node<K, V> afterInAnyOrder(Node<K, V> node) {
        if (linked) return node == null ? oldest : node.newer;
        if (node != null && node.next != null) return node.next;
        int bin = node == null ? 0 : binOf(node.hash) + 1;
        while (table[bin] == null) bin++;
        return table[bin];
    }

    void prepareForMany(int count) {
        if (table == null) threshold = Math.max(threshold, lengthFor((int) Math.ceil(count / (double) loadFactor)));
        else while (count > threshold) grow();
    }

    /** A put adds at the end of its chain, and lets the table grow afterwards. */
    void append(int hash, K key, V value) {
        if (table == null) grow();
        Node<K, V> node = new Node<K, V>(hash, key, value);
        Node<K, V> last = table[binOf(hash)];
        while (last != null && last.next != null) last = last.next;
        if (last == null) table[binOf(hash)] = node;
        else last.next = node;
        noteAdded(node, LONGEST_CHAIN);
        if (size > threshold) grow();
    }

    /** The computing methods let the table grow beforehand, and add at the start of the chain. */
    void prepareToPrepend() {
        if (table == null || size > threshold) grow();
    }

    void prepend(int hash, K key, V value) {
        Node<K, V> node = new Node<K, V>(hash, key, value);
        node.next = table[binOf(hash)];
        table[binOf(hash)] = node;
        noteAdded(node, LONGEST_CHAIN - 1);
    }

    /** The node keeps its own links, so an iterator can go on from it. */
    void remove(Node<K, V> node) {
        int bin = binOf(node.hash);
        if (table[bin] == node) {
            table[bin] = node.next;
        } else {
            Node<K, V> before = table[bin];
            while (before.next != node) before = before.next;
            before.next = node.next;
        }
        size--;
        changes++;
        if (linked) leaveOrder(node);
    }

    void clear() {
        if (size > 0) table = new Node[table.length];
        size = 0;
        changes++;
        treeified = false;
        oldest = newest = null;
    }

    /** Makes the entry the newest. Returns whether that changed the order. */
    boolean renew(Node<K, V> node) {
        if (node == newest) return false;
        leaveOrder(node);
        joinOrder(node);
        return true;
    }

    private static int lengthFor(int capacity) {
        int length = 1;
        while (length < capacity && length < HashMap.LARGEST_TABLE) length *= 2;
        return length;
    }

    private int binOf(int hash) { return hash & table.length - 1; }

    private void requireUnchangedBy(Object key, int expected) {
        if (Native.hasOwnEquality(key)) Elements.requireUnchanged(expected, changes);
    }

    private int countHash(int hash) {
        int count = 0;
        for (Node<K, V> node = table[binOf(hash)]; node != null; node = node.next) {
            if (node.hash == hash) count++;
        }
        return count;
    }

    private void joinOrder(Node<K, V> node) {
        node.older = newest;
        node.newer = null;
        if (newest == null) oldest = node;
        else newest.newer = node;
        newest = node;
    }

    private void leaveOrder(Node<K, V> node) {
        if (node.older == null) oldest = node.newer;
        else node.older.newer = node.newer;
        if (node.newer == null) newest = node.older;
        else node.newer.older = node.older;
    }

    private void noteAdded(Node<K, V> added, int longestChain) {
        size++;
        changes++;
        if (linked) joinOrder(added);
        heldOwnOrder |= Entries.hasOwnOrder(added.key);
        if (size > longestChain && chainLength(added.hash) > longestChain) {
            if (table.length < SMALLEST_TABLE_WITH_TREES) grow();
            else treeified = true;
        }
        if (treeified && heldOwnOrder) throw Entries.treeBin();
    }

    private int chainLength(int hash) {
        int length = 0;
        for (Node<K, V> node = table[binOf(hash)]; node != null; node = node.next) length++;
        return length;
    }

    private void grow() {
        changes++;
        Node<K, V>[] old = table;
        if (old == null && threshold == 0) {
            table = new Node[16];
            threshold = 12;
            return;
        }
        if (threshold >= HashMap.LARGEST_TABLE / 2 || loadFactor < 0.001f) {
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
        private final int hash;
        private Node<K, V> next;
        private Node<K, V> older;
        private Node<K, V> newer;

        private Node(int hash, K key, V value) {
            super(key, value);
            this.hash = hash;
        }
    }
}
