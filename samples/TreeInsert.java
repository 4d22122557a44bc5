// expect: safe

import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Insertion keeps a search tree of any size sorted. Without the asserts: jhorn shape TreeInsert.java */
public class TreeInsert {
    static class Node {
        int key;
        Node left, right;

        Node(int key) {
            this.key = key;
        }
    }

    static Node insert(Node root, int key) {
        Node parent = null, at = root;
        while (at != null) {
            if (key == at.key) return root;
            parent = at;
            at = key < at.key ? at.left : at.right;
        }
        Node leaf = new Node(key);
        if (parent == null) return leaf;
        if (key < parent.key) parent.left = leaf;
        else parent.right = leaf;
        return root;
    }

    public static void main(String[] args) {
        Node root = null;
        while (Verifier.nondetBoolean()) root = insert(root, Verifier.nondetInt());
        assert Shape.isSorted(root, "key", "left", "right");
    }
}
