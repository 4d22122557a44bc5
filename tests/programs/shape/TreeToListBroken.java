// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

/** Collects the keys of a search tree in a new list. */
public class TreeToListBroken {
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

    record Cell(int value, Cell rest) {}

    static Cell collect(Node t, Cell rest) {
        return t == null ? rest : collect(t.right, new Cell(t.key, collect(t.left, rest)));
    }

    public static void main(String[] args) {
        Cell cells = collect(build(Long.MIN_VALUE, Long.MAX_VALUE), null);
        for (Cell c = cells; c != null && c.rest() != null; c = c.rest()) assert c.value() < c.rest().value();
    }
}
