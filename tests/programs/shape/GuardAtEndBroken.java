// expect: unsafe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** A sorted list that ends in the largest int, so that no walk needs a test for null. */
public class GuardAtEndBroken {
    static class Node {
        int key;
        Node next;
        Node(int key, Node next) { this.key = key; this.next = next; }
    }

    public static void main(String[] args) {
        Node head = new Node(Integer.MAX_VALUE - 1, null);
        while (Verifier.nondetBoolean()) {
            int key = Verifier.nondetInt();
            Node at = head;
            while (at.key < key) at = at.next;
            if (at.key == key) continue;
            at.next = new Node(at.key, at.next);
            at.key = key;
        }
        assert Shape.isSorted(head, "key", "next");
    }
}
