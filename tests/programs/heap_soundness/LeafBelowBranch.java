// expect: safe
// flags: --engine horn --heap shape

/** A link also holds objects of a class that has no links. */
public class LeafBelowBranch {
    static class Tree {}

    static class Leaf extends Tree {}

    static class Branch extends Tree {
        Tree left;
    }

    public static void main(String[] args) {
        Branch a = new Branch(), b = new Branch();
        a.left = b;
        b.left = new Leaf();
        assert b.left instanceof Leaf;
    }
}
