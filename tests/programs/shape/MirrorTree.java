// expect: safe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Swaps the children of every node. */
public class MirrorTree {
    static class Tree {
        int id;
        Tree low, high;
    }

    static Tree anyTree() {
        if (!Verifier.nondetBoolean()) return null;
        Tree tree = new Tree();
        tree.low = anyTree();
        tree.high = anyTree();
        return tree;
    }

    static void mirror(Tree tree) {
        if (tree == null) return;
        Tree low = tree.low;
        tree.low = tree.high;
        tree.high = low;
        mirror(tree.low);
        mirror(tree.high);
    }

    public static void main(String[] args) {
        Tree root = anyTree();
        long count = Shape.size(root, "low", "high");
        mirror(root);
        assert Shape.isTree(root, "low", "high");
        assert Shape.size(root, "low", "high") == count;
    }
}
