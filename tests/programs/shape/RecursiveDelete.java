// expect: safe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** The usual recursive deletion from a search tree. */
public class RecursiveDelete {
    static class Node {
        int key;
        Node left, right;
        Node(int key) { this.key = key; }
    }

    static Node build(long lo, long hi) {
        if (!Verifier.nondetBoolean()) return null;
        int key = Verifier.nondetInt();
        Verifier.assume(lo < key && key < hi);
        Node n = new Node(key);
        n.left = build(lo, key);
        n.right = build(key, hi);
        return n;
    }

    static Node delete(Node t, int key) {
        if (t == null) return null;
        if (key < t.key) t.left = delete(t.left, key);
        else if (key > t.key) t.right = delete(t.right, key);
        else if (t.left == null) return t.right;
        else if (t.right == null) return t.left;
        else {
            Node least = t.right;
            while (least.left != null) least = least.left;
            t.key = least.key;
            t.right = delete(t.right, least.key);
        }
        return t;
    }

    public static void main(String[] args) {
        Node root = delete(build(Long.MIN_VALUE, Long.MAX_VALUE), Verifier.nondetInt());
        assert Shape.isSorted(root, "key", "left", "right");
    }
}
