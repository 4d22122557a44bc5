// expect: unsafe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Turns an ascending list with repeats into a strictly ascending one. */
public class RemoveDuplicatesBroken {
    static class Node {
        int key;
        Node next;
        Node(int key, Node next) { this.key = key; this.next = next; }
    }

    public static void main(String[] args) {
        Node head = null;
        while (Verifier.nondetBoolean()) {
            int key = Verifier.nondetInt();
            if (head == null || key <= head.key) head = new Node(key, head);
        }
        Node cur = head;
        while (cur != null && cur.next != null) {
            if (cur.key == cur.next.key) cur.next = cur.next.next;
            cur = cur.next;
        }
        assert Shape.isSorted(head, "key", "next");
    }
}
