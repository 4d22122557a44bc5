// expect: safe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** A search tree in a wrapper that counts its keys. */
public class IntSet {
    static class Node {
        int key;
        Node left, right;
        Node(int key) { this.key = key; }
    }

    Node root;
    long count;

    boolean add(int key) {
        Node parent = null;
        for (Node n = root; n != null; n = key < n.key ? n.left : n.right) {
            if (n.key == key) return false;
            parent = n;
        }
        if (parent == null) root = new Node(key);
        else if (key < parent.key) parent.left = new Node(key);
        else parent.right = new Node(key);
        count++;
        return true;
    }

    static boolean has(Node t, int key) {
        return t != null && (t.key == key || has(key < t.key ? t.left : t.right, key));
    }

    public static void main(String[] args) {
        var set = new IntSet();
        while (Verifier.nondetBoolean()) set.add(Verifier.nondetInt());
        int key = Verifier.nondetInt();
        assert Shape.size(set.root, "left", "right") == set.count;
        assert has(set.root, key) == Shape.contains(set.root, key, "key", "left", "right");
    }
}
