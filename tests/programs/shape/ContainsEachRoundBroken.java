// expect: unsafe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Each key is in the tree right after its insertion. */
public class ContainsEachRoundBroken {
    static class Node {
        int key;
        Node left, right;
        Node(int key) { this.key = key; }
    }

    static Node insert(Node t, int key) {
        if (t == null) return new Node(key);
        if (key < t.key) t.left = insert(t.left, key);
        else if (key > t.key) t.right = insert(t.right, key);
        return t;
    }

    public static void main(String[] args) {
        Node root = null;
        while (Verifier.nondetBoolean()) {
            int key = Verifier.nondetInt();
            if (root == null || root.left == null) root = insert(root, key);
            assert Shape.contains(root, key, "key", "left", "right");
        }
    }
}
