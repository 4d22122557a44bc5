// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

/** Counts the nodes of a tree with a linked stack of subtrees. */
public class StackWalkBroken {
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

    static class Frame {
        Node tree;
        Frame below;
        Frame(Node tree, Frame below) { this.tree = tree; this.below = below; }
    }

    public static void main(String[] args) {
        Node root = build(0, 1000);
        for (Frame top = new Frame(root, null); top != null;) {
            Node t = top.tree;
            top = top.below;
            if (t == null) continue;
            assert t.key > 1;
            top = new Frame(t.left, new Frame(t.right, top));
        }
    }
}
