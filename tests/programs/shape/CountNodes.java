// expect: safe
import org.sosy_lab.sv_benchmarks.Verifier;

/** A recursive count agrees with the number of nodes made. */
public class CountNodes {
    static class Node {
        int key;
        Node left, right;
        Node(int key) { this.key = key; }
    }

    static int made;

    static Node grow() {
        if (!Verifier.nondetBoolean()) return null;
        Node n = new Node(0);
        made++;
        n.left = grow();
        n.right = grow();
        return n;
    }

    static int count(Node t) {
        return t == null ? 0 : count(t.left) + 1 + count(t.right);
    }

    public static void main(String[] args) {
        Node root = grow();
        assert count(root) == made;
    }
}
