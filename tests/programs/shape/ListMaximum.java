// expect: safe
// flags: --engine horn --heap shape
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** The maximum of a list is at least every key, and is one of them. */
public class ListMaximum {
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

    public static void main(String[] args) {
        Node head = new Node(Verifier.nondetInt(), anyList());
        int most = head.key;
        for (Node n = head; n != null; n = n.next) most = Math.max(most, n.key);
        for (Node n = head; n != null; n = n.next) assert n.key <= most;
        assert Shape.contains(head, most, "key", "next");
    }
}
