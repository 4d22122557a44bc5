// expect: unsafe

import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** A rotation that hands over the wrong subtree. To find the store: jhorn shape Rotation.java */
public class Rotation {
    static class Node {
        Node left, right;
    }

    static Node anyTree() {
        if (!Verifier.nondetBoolean()) return null;
        Node node = new Node();
        node.left = anyTree();
        node.right = anyTree();
        return node;
    }

    static Node rotateRight(Node top) {
        if (top == null || top.left == null) return top;
        Node pivot = top.left;
        top.left = pivot.left;
        pivot.right = top;
        return pivot;
    }

    public static void main(String[] args) {
        Node root = rotateRight(anyTree());
        assert Shape.isTree(root, "left", "right");
    }
}
