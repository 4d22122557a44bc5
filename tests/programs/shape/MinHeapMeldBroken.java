// expect: unsafe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Melding two skew heaps gives a tree with all their nodes. */
public class MinHeapMeldBroken {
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

    static Node meld(Node a, Node b) {
        if (a == null) return b;
        if (b == null) return a;
        if (b.key < a.key) return meld(b, a);
        Node left = a.left;
        a.left = meld(a.right, b);
            return a;
    }

    public static void main(String[] args) {
        Node a = build(0, 100), b = build(0, 100);
        long total = Shape.size(a, "left", "right") + Shape.size(b, "left", "right");
        Node both = meld(a, b);
        assert Shape.isTree(both, "left", "right");
        assert Shape.size(both, "left", "right") == total;
    }
}
