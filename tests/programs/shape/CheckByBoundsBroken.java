// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

/** Recursive insertion, checked by plain recursive methods. */
public class CheckByBoundsBroken {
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

    static boolean isSearchTree(Node t, long lo, long hi) {
        return t == null
            || lo < t.key && t.key < hi && isSearchTree(t.left, lo, t.key) && isSearchTree(t.right, t.key + 1L, hi);
    }

    public static void main(String[] args) {
        Node root = null;
        while (Verifier.nondetBoolean()) root = insert(root, Verifier.nondetInt());
        assert isSearchTree(root, Long.MIN_VALUE, Long.MAX_VALUE);
    }
}
