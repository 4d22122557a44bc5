// expect: unsafe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Insertion at the root, by rotations on the way back up. */
public class InsertAtRootBroken {
    static class Node {
        int key;
        Node left, right;
        Node(int key) { this.key = key; }
    }

    static Node rotateRight(Node t) {
        Node top = t.left;
        t.left = top.left;
        top.right = t;
        return top;
    }

    static Node rotateLeft(Node t) {
        Node top = t.right;
        t.right = top.left;
        top.left = t;
        return top;
    }

    static Node insert(Node t, int key) {
        if (t == null) return new Node(key);
        if (key == t.key) return t;
        if (key < t.key) {
            t.left = insert(t.left, key);
            return rotateRight(t);
        }
        t.right = insert(t.right, key);
        return rotateLeft(t);
    }

    public static void main(String[] args) {
        Node root = null;
        while (Verifier.nondetBoolean()) root = insert(root, Verifier.nondetInt());
        assert Shape.isSorted(root, "key", "left", "right");
    }
}
