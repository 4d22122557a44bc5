// expect: safe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Reverses a doubly linked list in place. */
public class ReverseDoubly {
    static class Node {
        Node prev, next;
    }

    public static void main(String[] args) {
        Node head = null;
        while (Verifier.nondetBoolean()) {
            Node n = new Node();
            n.next = head;
            if (head != null) head.prev = n;
            head = n;
        }
        for (Node n = head; n != null; n = n.prev) {
            Node next = n.next;
            n.next = n.prev;
            n.prev = next;
            head = n;
        }
        assert Shape.isTree(head, "next");
        for (Node n = head; n != null && n.next != null; n = n.next) assert n.next.prev == n;
    }
}
