// expect: safe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Rotates right at any node on the leftmost path. */
public class RotateSomewhere {
    static class Tree {
        int id;
        Tree low, high;
    }

    static Tree anySearchTree(long above, long below) {
        int id = Verifier.nondetInt();
        if (id <= above || id >= below) return null;
        Tree tree = new Tree();
        tree.id = id;
        tree.low = anySearchTree(above, id);
        tree.high = anySearchTree(id, below);
        return tree;
    }

    public static void main(String[] args) {
        Tree root = anySearchTree(Long.MIN_VALUE, Long.MAX_VALUE);
        if (root == null) return;
        Tree parent = null, node = root;
        while (node.low != null && Verifier.nondetBoolean()) {
            parent = node;
            node = node.low;
        }
        Tree pivot = node.low;
        if (pivot == null) return;
        node.low = pivot.high;
        pivot.high = node;
        if (parent == null) root = pivot;
        else parent.low = pivot;
        assert Shape.isSorted(root, "id", "low", "high");
    }
}
