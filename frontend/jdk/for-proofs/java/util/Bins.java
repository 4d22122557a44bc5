package java.util;

import jhorn.internal.Native;

/** The summary of a hash table. A key of one's own is hashed as often as in the table, and compared with any others. */
final class Bins<K, V> {
    private static final int SMALLEST_TREE = 8;

    private final Directory<Node<K, V>> entries = new Directory<Node<K, V>>();
    private boolean heldOwnOrder;
    private boolean mayHaveTrees;

    Bins(float loadFactor) {}
    Bins(int capacity, float loadFactor) {}

    int size() { return entries.size; }
    int hash(Object key) { return Native.hasOwnEquality(key) ? key.hashCode() : 0; }
    Bins<K, V> emptyCopy() { return new Bins<K, V>(0); }
    Node<K, V> newest() { return entries.visit(); }
    Node<K, V> after(Node<K, V> node) { return entries.visit(); }
    Node<K, V> afterInAnyOrder(Node<K, V> node) { return entries.any(); }
    void prepend(int hash, K key, V value) { append(hash, key, value); }
    void remove(Node<K, V> node) { entries.remove(node.key); }
    void clear() { entries.clear(); }
    boolean renew(Node<K, V> node) { return Guess.flag(); }
    void link() {}
    void prepareForMany(int count) {}
    void prepareToPrepend() {}

    /** A map that has no table yet does not hash the key. */
    Node<K, V> find(Object key) {
        if (!Native.hasOwnEquality(key)) return entries.find(key);
        if (entries.size == 0 && Guess.flag()) return null;
        int expected = entries.changes;
        int hash = hash(key);
        Elements.requireUnchanged(expected, entries.changes);
        return find(hash, key);
    }

    Node<K, V> find(int hash, Object key) {
        if (!Native.hasOwnEquality(key)) return entries.find(key);
        int expected = entries.changes;
        while (Guess.flag()) {
            Node<K, V> node = entries.any();
            boolean found = Objects.equals(key, node.key);
            Elements.requireUnchanged(expected, entries.changes);
            if (found) return node;
        }
        return null;
    }

    boolean isHidden(Node<K, V> node) {
        Node<K, V> found = find(0, node.key);
        return found != null && found != node;
    }

    void append(int hash, K key, V value) {
        entries.add(new Node<K, V>(key, value));
        heldOwnOrder |= Entries.hasOwnOrder(key);
        mayHaveTrees |= entries.size >= SMALLEST_TREE;
        if (heldOwnOrder && mayHaveTrees) throw Entries.treeBin();
    }

    static final class Node<K, V> extends Directory.Entry<K, V> {
        private Node(K key, V value) { super(key, value); }
    }
}
