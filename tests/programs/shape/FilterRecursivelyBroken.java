// expect: unsafe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Keeps the keys below a limit; the rest stay in order. */
public class FilterRecursivelyBroken {
    static class Node {
        int key;
        Node next;
        Node(int key, Node next) { this.key = key; this.next = next; }
    }

    static Node sortedList() {
        Node head = null;
        while (Verifier.nondetBoolean()) {
            int key = Verifier.nondetInt();
            if (head == null || key < head.key) head = new Node(key, head);
        }
        return head;
    }

    static Node below(Node n, int limit) {
        if (n == null) return null;
        if (n.key > limit) return below(n.next, limit);
        n.next = below(n.next, limit);
        return n;
    }

    public static void main(String[] args) {
        int limit = Verifier.nondetInt();
        Node head = below(sortedList(), limit);
        assert Shape.isSorted(head, "key", "next");
        for (Node n = head; n != null; n = n.next) assert n.key < limit;
    }
}
