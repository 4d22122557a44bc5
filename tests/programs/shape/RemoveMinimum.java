// expect: safe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Removes the least key of a search tree, recursively. */
public class RemoveMinimum {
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

    static Tree withoutMinimum(Tree tree) {
        if (tree.low == null) return tree.high;
        tree.low = withoutMinimum(tree.low);
        return tree;
    }

    public static void main(String[] args) {
        Tree root = anySearchTree(Long.MIN_VALUE, Long.MAX_VALUE);
        if (root == null) return;
        long count = Shape.size(root, "low", "high");
        root = withoutMinimum(root);
        assert Shape.isSorted(root, "id", "low", "high");
        assert Shape.size(root, "low", "high") == count - 1;
    }
}
