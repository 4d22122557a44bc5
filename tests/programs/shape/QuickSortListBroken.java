// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

/** Quicksort of a list, with an accumulator. */
public class QuickSortListBroken {
    static class Node {
        int key;
        Node next;
        Node(int key, Node next) { this.key = key; this.next = next; }
    }

    static Node anyList() {
        Node head = null;
        while (Verifier.nondetBoolean()) head = new Node(Verifier.nondetInt(), head);
        return head;
    }

    static Node sort(Node list, Node after) {
        if (list == null) return after;
        Node low = null, high = null;
        for (Node n = list.next; n != null;) {
            Node next = n.next;
            if (n.key > list.key) { n.next = low; low = n; }
            else { n.next = high; high = n; }
            n = next;
        }
        list.next = sort(high, after);
        return sort(low, list);
    }

    public static void main(String[] args) {
        for (Node n = sort(anyList(), null); n != null && n.next != null; n = n.next) assert n.key <= n.next.key;
    }
}
