// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

/** A recursive walk in order meets rising keys. */
public class InOrderWalkBroken {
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

    static long last = Long.MIN_VALUE;

    static void walk(Node t) {
        if (t == null) return;
        if (t.right == null) walk(t.left); else last = Integer.MAX_VALUE;
        assert last < t.key;
        last = t.key;
        walk(t.right);
    }

    public static void main(String[] args) {
        walk(build(Long.MIN_VALUE, Long.MAX_VALUE));
    }
}
