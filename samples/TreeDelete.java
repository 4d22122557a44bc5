// expect: safe

import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Sorted delete that moves the predecessor node into the place of the deleted one. */
public class TreeDelete {
    static class Node {
        int key;
        Node left, right;
        Node(int key) { this.key = key; }
    }

    /** Any sorted tree with keys strictly between lo and hi. */
    static Node build(long lo, long hi) {
        if (!Verifier.nondetBoolean()) return null;
        int key = Verifier.nondetInt();
        Verifier.assume(lo < key && key < hi);
        Node n = new Node(key);
        n.left = build(lo, key);
        n.right = build(key, hi);
        return n;
    }

    static Node delete(Node root, int key) {
        Node parent = null, cur = root;
        while (cur != null && cur.key != key) {
            parent = cur;
            cur = key < cur.key ? cur.left : cur.right;
        }
        if (cur == null) return root;
        Node heir;
        if (cur.left == null) heir = cur.right;
        else if (cur.right == null) heir = cur.left;
        else {
            Node above = cur;
            heir = cur.left;
            while (heir.right != null) {
                above = heir;
                heir = heir.right;
            }
            heir.right = cur.right; // shared until cur is unlinked
            if (above != cur) {
                above.right = heir.left;
                heir.left = cur.left;
            }
        }
        if (parent == null) root = heir;
        else if (parent.left == cur) parent.left = heir;
        else parent.right = heir;
        cur.left = cur.right = null;
        return root;
    }

    public static void main(String[] args) {
        Node root = build(Long.MIN_VALUE, Long.MAX_VALUE);
        int key = Verifier.nondetInt();
        root = delete(root, key);
        assert Shape.isSorted(root, "key", "left", "right");
    }
}
