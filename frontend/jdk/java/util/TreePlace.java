package java.util;

/** The last node that a search of a RedBlackTree compared with, and the outcome. */
final class TreePlace<K, V> {
    final RedBlackTree.Node<K, V> last;
    final int sign;

    TreePlace(RedBlackTree.Node<K, V> last, int sign) {
        this.last = last;
        this.sign = sign;
    }

    RedBlackTree.Node<K, V> node() { return sign == 0 ? last : null; }
    V value() { return sign == 0 ? last.getValue() : null; }
}
