// expect: safe
// flags: --engine horn --heap shape
import org.sosy_lab.sv_benchmarks.Verifier;

/** Insertion with parent links, then a walk by successors. */
public class ParentLinks {
    static class Node {
        int key;
        Node left, right, parent;
        Node(int key, Node parent) { this.key = key; this.parent = parent; }
    }

    static Node successor(Node n) {
        if (n.right != null) {
            n = n.right;
            while (n.left != null) n = n.left;
            return n;
        }
        while (n.parent != null && n.parent.right == n) n = n.parent;
        return n.parent;
    }

    public static void main(String[] args) {
        Node root = new Node(0, null), n = root;
        while (Verifier.nondetBoolean()) {
            int key = Verifier.nondetInt();
            for (n = root; n.key != key; n = key < n.key ? n.left : n.right) {
                if (key < n.key && n.left == null) n.left = new Node(key, n);
                if (key > n.key && n.right == null) n.right = new Node(key, n);
            }
        }
        Node next = successor(n);
        assert next == null || n.key < next.key;
    }
}
