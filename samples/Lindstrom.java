// expect: safe

import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Lindstrom traversal: each node is visited three times, and each visit rotates its links. */
public class Lindstrom {
    static class Node {
        Node left, right;
    }

    static Node build() {
        if (!Verifier.nondetBoolean()) return null;
        Node n = new Node();
        n.left = build();
        n.right = build();
        return n;
    }

    static void traverse(Node root) {
        if (root == null) return;
        Node end = new Node();
        Node prev = end, cur = root;
        while (true) {
            Node next = cur.left;
            cur.left = cur.right;
            cur.right = prev;
            if (next == end) return;
            if (next == null) {
                prev = null;
            } else {
                prev = cur;
                cur = next;
            }
        }
    }

    public static void main(String[] args) {
        Node root = build();
        Shape.Snapshot links = Shape.snapshot(root, "left", "right");
        traverse(root);
        assert Shape.isTree(root, "left", "right");
        assert links.unchanged();
    }
}
