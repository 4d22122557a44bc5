// expect: safe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Insertion with heights and rotations keeps the order. */
public class BalancedInsert {
    static class Node {
        int key, height = 1;
        Node left, right;
        Node(int key) { this.key = key; }
    }

    static int height(Node t) { return t == null ? 0 : t.height; }

    static Node fix(Node t) {
        t.height = 1 + Math.max(height(t.left), height(t.right));
        return t;
    }

    static Node insert(Node t, int key) {
        if (t == null) return new Node(key);
        if (key < t.key) t.left = insert(t.left, key);
        else if (key > t.key) t.right = insert(t.right, key);
        if (t.left != null && height(t.left) > height(t.right) + 1) {
            Node top = t.left;
            t.left = top.right;
            top.right = fix(t);
            t = top;
        } else if (t.right != null && height(t.right) > height(t.left) + 1) {
            Node top = t.right;
            t.right = top.left;
            top.left = fix(t);
            t = top;
        }
        return fix(t);
    }

    public static void main(String[] args) {
        Node root = null;
        while (Verifier.nondetBoolean()) root = insert(root, Verifier.nondetInt());
        assert Shape.isSorted(root, "key", "left", "right");
    }
}
