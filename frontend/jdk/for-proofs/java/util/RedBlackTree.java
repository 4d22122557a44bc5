package java.util;

import jhorn.internal.Faults;
import jhorn.internal.Native;

/** The summary of a search tree. Under an order of one's own, a search compares its key with any others. */
final class RedBlackTree<K, V> {
    private final Directory<Node<K, V>> entries = new Directory<Node<K, V>>();
    final Comparator<? super K> order;
    int modCount;

    RedBlackTree(Comparator<? super K> order) { this.order = order; }

    int size() { return entries.size; }
    int compare(Object x, Object y) { return Elements.compare(order, (K) x, (K) y); }
    Node<K, V> end(boolean right) { return entries.size == 0 ? null : entries.visit(); }

    void clear() {
        modCount++;
        entries.clear();
    }

    Node<K, V> find(Object key) {
        if (order == null) Entries.checkComparable(key);
        return locate(key).node();
    }

    TreePlace<K, V> locate(Object key) {
        if (order == null && key == null) {
            if (entries.size > 0) Faults.rejectNull(key);
            return new TreePlace<K, V>(null, 1);
        }
        Node<K, V> found = isPlain(key) ? entries.find(key) : search(key);
        return new TreePlace<K, V>(found, found == null ? 1 : 0);
    }

    Node<K, V> nearest(Object key, boolean above, boolean inclusive) {
        Node<K, V> best = null;
        if (isPlain(key)) return Guess.flag() ? null : fitting(entries.visit(), key, above, inclusive);
        while (Guess.flag()) {
            Node<K, V> node = entries.any();
            if (fits(compareWith(key, node), above, inclusive)) best = node;
        }
        return best;
    }

    /** The node is being handed out, so its key is the one to remember. */
    Node<K, V> neighbour(Node<K, V> node, boolean right) {
        entries.remember(node.key, node);
        return Guess.flag() ? entries.any() : null;
    }

    void insert(TreePlace<K, V> place, K key, V value) {
        int expected = modCount;
        if (!isPlain(key) && entries.size == 0) compare(key, key);
        Elements.requireUnchanged(expected, modCount++);
        entries.add(new Node<K, V>(key, value));
    }

    boolean delete(Node<K, V> node) {
        K key = node.key;
        boolean takesOver = Guess.flag();
        if (takesOver) {
            Node<K, V> successor = entries.any();
            node.key = successor.key;
            node.value = successor.value;
            Notes.forgetEntries();
        }
        modCount++;
        entries.remove(key);
        return takesOver;
    }

    /** A source of one's own may look at the tree meanwhile, and its keys need not be in order or even differ. */
    void build(Object source, Iterator<Map.Entry<K, V>> sorted, int count) {
        if (Native.isUserObject(source)) throw Native.unsupported("a sorted source of one's own has no summary");
        modCount++;
        try {
            for (int i = 0; i < count; i++) {
                Map.Entry<K, V> entry = sorted.next();
                entries.add(new Node<K, V>(entry.getKey(), entry.getValue()));
            }
        } catch (Throwable stopped) {
            // The exact tree is then left with its full size and no entries.
            throw Native.unsupported("a tree that is half filled has no summary");
        }
    }

    private static boolean fits(int sign, boolean above, boolean inclusive) {
        return sign == 0 ? inclusive : sign < 0 == above;
    }

    private boolean isPlain(Object key) {
        if (order != null || !Span.hasPlainOrder(key)) return false;
        if (!entries.span.isAllLike(key)) throw Native.unsupported("keys of several classes have no summary");
        return true;
    }

    private Node<K, V> fitting(Node<K, V> node, Object key, boolean above, boolean inclusive) {
        Native.assume(fits(compare(key, node.key), above, inclusive));
        return node;
    }

    private Node<K, V> search(Object key) {
        while (Guess.flag()) {
            Node<K, V> node = entries.any();
            if (compareWith(key, node) == 0) return node;
        }
        return null;
    }

    private int compareWith(Object key, Node<K, V> node) {
        int expected = modCount;
        int sign = compare(key, node.key);
        Elements.requireUnchanged(expected, modCount);
        return sign;
    }

    static final class Node<K, V> extends Directory.Entry<K, V> {
        private Node(K key, V value) { super(key, value); }
    }
}
