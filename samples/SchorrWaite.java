// expect: safe

import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Deutsch-Schorr-Waite marking: the path back to the root is kept in reversed links. */
public class SchorrWaite {
    static class Node {
        int mark; // 0 unseen, 1 left side begun, 2 right side begun
        Node left, right;
    }

    static Node build() {
        if (!Verifier.nondetBoolean()) return null;
        Node n = new Node();
        n.left = build();
        n.right = build();
        return n;
    }

    static void mark(Node root) {
        Node back = null, cur = root;
        while (back != null || (cur != null && cur.mark == 0)) {
            if (cur != null && cur.mark == 0) { // push
                Node next = cur.left;
                cur.mark = 1;
                cur.left = back;
                back = cur;
                cur = next;
            } else if (back.mark == 1) { // swing
                Node next = back.right;
                back.mark = 2;
                back.right = back.left;
                back.left = cur;
                cur = next;
            } else { // pop
                Node up = back.right;
                back.right = cur;
                cur = back;
                back = up;
            }
        }
    }

    public static void main(String[] args) {
        Node root = build();
        Shape.Snapshot links = Shape.snapshot(root, "left", "right");
        mark(root);
        assert Shape.isTree(root, "left", "right");
        assert links.unchanged();
        assert !Shape.contains(root, 0, "mark", "left", "right");
    }
}
