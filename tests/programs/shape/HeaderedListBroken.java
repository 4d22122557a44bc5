// expect: unsafe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** A sorted list in a wrapper, behind a dummy head. */
public class HeaderedListBroken {
    static class Node {
        int key;
        Node next;
        Node(int key, Node next) { this.key = key; this.next = next; }
    }

    final Node header = new Node(0, null);
    int size;

    void add(int key) {
        Node p = header;
        while (p.next != null && p.next.key < key) p = p.next;
        if (p.next != null && p.next.key == key) return;
        p.next = new Node(key, p.next);
        size++;
    }

    void remove(int key) {
        for (Node p = header; p.next != null; p = p.next) {
            if (p.next.key != key) continue;
            p.next = p.next.next;
                return;
        }
    }

    public static void main(String[] args) {
        var set = new HeaderedListBroken();
        while (Verifier.nondetBoolean()) {
            if (Verifier.nondetBoolean()) set.add(Verifier.nondetInt());
            else set.remove(Verifier.nondetInt());
        }
        assert Shape.isSorted(set.header.next, "key", "next");
        assert (int) Shape.size(set.header.next, "next") == set.size;
    }
}
