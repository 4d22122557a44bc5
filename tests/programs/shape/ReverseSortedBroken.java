// expect: unsafe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Reversing a descending list sorts it. */
public class ReverseSortedBroken {
    static class Node {
        int key;
        Node next;
        Node(int key, Node next) { this.key = key; this.next = next; }
    }

    public static void main(String[] args) {
        Node head = null, reversed = null;
        while (Verifier.nondetBoolean()) {
            int key = Verifier.nondetInt();
            if (head == null || key >= head.key) head = new Node(key, head);
        }
        while (head != null) {
            Node n = head;
            head = n.next;
            n.next = reversed;
            reversed = n;
        }
        assert Shape.isSorted(reversed, "key", "next");
    }
}
