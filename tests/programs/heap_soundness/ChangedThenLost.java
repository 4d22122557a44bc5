// expect: safe
// flags: --engine horn --heap shape
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** A node that has become unreachable still counts for a snapshot. */
public class ChangedThenLost {
    static class Node {
        Node next;
        int key;

        Node(Node next, int key) {
            this.next = next;
            this.key = key;
        }
    }

    static Node build() {
        Node head = null;
        while (Verifier.nondetBoolean()) head = new Node(head, Verifier.nondetInt());
        return head;
    }

    public static void main(String[] args) {
        Node head = build();
        Shape.Snapshot before = Shape.snapshot(head, "next");
        if (head != null && head.next != null) {
            Node second = head.next;
            head.next = second;
        }
        head = null;
        while (Verifier.nondetBoolean()) head = new Node(head, 0);
        assert before.unchanged();
    }
}
