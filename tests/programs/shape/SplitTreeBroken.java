// expect: unsafe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Splits a search tree at a key. */
public class SplitTreeBroken {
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

    static Node above;

    static Node split(Node t, int key) {
        if (t == null) return above = null;
        if (t.key < key) {
            t.right = split(t.right, key);
            return t;
        }
        Node below = split(t.left, key);
        t.left = above;
        above = t;
        return below;
    }

    public static void main(String[] args) {
        int key = Verifier.nondetInt();
        Node below = split(build(Long.MIN_VALUE, Long.MAX_VALUE), key);
        assert Shape.isSorted(below, "key", "left", "right") && Shape.isSorted(above, "key", "left", "right");
        assert !Shape.contains(above, key, "key", "left", "right");
    }
}
