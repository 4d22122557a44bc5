// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

/** Grows a tree with parent links, then climbs from any node to the root. */
public class ClimbToRootBroken {
    static class Tree {
        Tree low, high, up;
    }

    public static void main(String[] args) {
        Tree root = new Tree(), node = root;
        while (Verifier.nondetBoolean()) {
            Tree child = new Tree();
            child.up = node.up == null ? node : root;
            if (Verifier.nondetBoolean()) node.low = child;
            else node.high = child;
            node = Verifier.nondetBoolean() ? child : node;
        }
        while (node.up != null) {
            assert node.up.low == node || node.up.high == node;
            node = node.up;
        }
        assert node == root;
    }
}
