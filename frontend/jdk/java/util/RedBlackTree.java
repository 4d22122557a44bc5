package java.util;

import jhorn.internal.Faults;

/**
 * The tree behind TreeMap, by the algorithms of Cormen, Leiserson and Rivest, which its documentation names. Each
 * case is written once for both sides: `right` says which one. It has a summary, so every member that is not private
 * needs a counterpart there.
 */
final class RedBlackTree<K, V> {
    final Comparator<? super K> order;
    private int size;
    int modCount;
    private Node<K, V> root;

    RedBlackTree(Comparator<? super K> order) { this.order = order; }

    int size() { return size; }
    int compare(Object x, Object y) { return Elements.compare(order, (K) x, (K) y); }

    void clear() {
        modCount++;
        size = 0;
        root = null;
    }

    Node<K, V> find(Object key) {
        if (order == null) Entries.checkComparable(key);
        return locate(key).node();
    }

    /** Where the key is, or would go. */
    TreePlace<K, V> locate(Object key) {
        if (order == null && root != null) Faults.rejectNull(key);
        Node<K, V> last = null;
        int sign = 1;
        for (Node<K, V> node = root; node != null && sign != 0; node = node.child(sign > 0)) {
            last = node;
            sign = compareWith(key, node);
        }
        return new TreePlace<K, V>(last, sign);
    }

    /** The closest node on one side of the key. */
    Node<K, V> nearest(Object key, boolean above, boolean inclusive) {
        Node<K, V> best = null;
        for (Node<K, V> node = root; node != null;) {
            int sign = compareWith(key, node);
            if (sign == 0 && inclusive) return node;
            boolean fits = above ? sign < 0 : sign > 0;
            if (fits) best = node;
            node = node.child(fits != above);
        }
        return best;
    }

    Node<K, V> end(boolean right) { return root == null ? null : root.outermost(right); }
    Node<K, V> neighbour(Node<K, V> node, boolean right) { return node.neighbour(right); }

    void insert(TreePlace<K, V> place, K key, V value) {
        if (root == null) compare(key, key);
        Node<K, V> node = new Node<K, V>(key, value);
        if (place.last == null) root = node;
        else place.last.attach(place.sign > 0, node);
        // A tree whose filling threw has a size but no root.
        size = place.last == null ? 1 : size + 1;
        modCount++;
        node.red = true;
        while (isRed(node.parent)) node = mendRedPair(node);
        root.red = false;
    }

    /** A node with two children takes over the key and value of its successor, which goes instead; then true. */
    boolean delete(Node<K, V> node) {
        size--;
        modCount++;
        boolean takesOver = node.left != null && node.right != null;
        if (takesOver) {
            Node<K, V> successor = node.neighbour(true);
            node.key = successor.key;
            node.value = successor.value;
            node = successor;
        }
        Node<K, V> child = node.child(node.left == null);
        if (child == null && !node.red) mendMissingBlack(node);
        replace(node, child);
        if (child != null) child.red = false;
        return takesOver;
    }

    /** Fills an empty tree from entries that are in order, without comparing them. They come from the source. */
    void build(Object source, Iterator<Map.Entry<K, V>> entries, int count) {
        int expected = ++modCount;
        size = count;
        root = subtree(entries, count, 31 - Integer.numberOfLeadingZeros(count + 1));
        Elements.requireUnchanged(expected, modCount);
    }

    /** Only a last level that is not full is red. */
    private Node<K, V> subtree(Iterator<Map.Entry<K, V>> entries, int count, int levelsToRed) {
        if (count == 0) return null;
        Node<K, V> left = subtree(entries, (count - 1) / 2, levelsToRed - 1);
        Map.Entry<K, V> entry = entries.next();
        Node<K, V> node = new Node<K, V>(entry.getKey(), entry.getValue());
        node.red = levelsToRed == 0;
        node.attach(false, left);
        node.attach(true, subtree(entries, count / 2, levelsToRed - 1));
        return node;
    }

    private int compareWith(Object key, Node<K, V> node) {
        int expected = modCount;
        int sign = compare(key, node.key);
        Elements.requireUnchanged(expected, modCount);
        return sign;
    }

    private static boolean isRed(Node<?, ?> node) { return node != null && node.red; }

    /** Returns the node that may now be red below a red one. */
    private Node<K, V> mendRedPair(Node<K, V> node) {
        Node<K, V> grandparent = node.parent.parent;
        boolean right = node.parent.isRightChild();
        Node<K, V> uncle = grandparent.child(!right);
        grandparent.red = true;
        if (isRed(uncle)) {
            node.parent.red = false;
            uncle.red = false;
            return grandparent;
        }
        if (node.isRightChild() != right) {
            node = node.parent;
            rotate(node, right);
        }
        node.parent.red = false;
        rotate(grandparent, !right);
        return node;
    }

    private void mendMissingBlack(Node<K, V> node) {
        while (node != root && !node.red) {
            Node<K, V> parent = node.parent;
            boolean right = node.isRightChild();
            if (parent.child(!right).red) rotateColours(parent, right);
            Node<K, V> sibling = parent.child(!right);
            if (!isRed(sibling.left) && !isRed(sibling.right)) {
                sibling.red = true;
                node = parent;
                continue;
            }
            if (!isRed(sibling.child(!right))) rotateColours(sibling, !right);
            parent.child(!right).child(!right).red = false;
            rotateColours(parent, right);
            node = root;
        }
        node.red = false;
    }

    /** Rotates, leaving each colour in its place. */
    private void rotateColours(Node<K, V> node, boolean right) {
        Node<K, V> rising = node.child(!right);
        boolean red = node.red;
        node.red = rising.red;
        rising.red = red;
        rotate(node, right);
    }

    /** Moves the node down to the given side of its other child. */
    private void rotate(Node<K, V> node, boolean right) {
        Node<K, V> rising = node.child(!right);
        node.attach(!right, rising.child(right));
        replace(node, rising);
        rising.attach(right, node);
    }

    private void replace(Node<K, V> old, Node<K, V> fresh) {
        if (old.parent != null) {
            old.parent.attach(old.isRightChild(), fresh);
        } else {
            root = fresh;
            if (fresh != null) fresh.parent = null;
        }
    }

    static final class Node<K, V> extends Entries.Live<K, V> {
        private Node<K, V> left;
        private Node<K, V> right;
        private Node<K, V> parent;
        private boolean red;

        private Node(K key, V value) { super(key, value); }

        private Node<K, V> child(boolean onRight) { return onRight ? right : left; }
        private boolean isRightChild() { return parent.right == this; }

        private void attach(boolean onRight, Node<K, V> child) {
            if (onRight) right = child;
            else left = child;
            if (child != null) child.parent = this;
        }

        private Node<K, V> outermost(boolean onRight) {
            Node<K, V> node = this;
            while (node.child(onRight) != null) node = node.child(onRight);
            return node;
        }

        private Node<K, V> neighbour(boolean onRight) {
            if (child(onRight) != null) return child(onRight).outermost(!onRight);
            Node<K, V> node = this;
            while (node.parent != null && node.isRightChild() == onRight) node = node.parent;
            return node.parent;
        }
    }
}
