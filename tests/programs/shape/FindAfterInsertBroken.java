// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

/** A key that was inserted is found. */
public class FindAfterInsertBroken {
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

    static Node insert(Node t, int key) {
        if (t == null) return new Node(key);
        if (key < t.key) t.left = insert(t.left, key);
        else if (key > t.key) t.right = insert(t.right, key);
        return t;
    }

    static boolean find(Node t, int key) {
        while (t != null && t.key != key) t = key > t.key ? t.left : t.right;
        return t != null;
    }

    public static void main(String[] args) {
        int key = Verifier.nondetInt();
        Node root = insert(build(Long.MIN_VALUE, Long.MAX_VALUE), key);
        assert find(root, key);
    }
}
