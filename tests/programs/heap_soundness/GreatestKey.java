// expect: safe
// flags: --engine horn --heap shape
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** The greatest int is a key like any other, and equal keys are not sorted. */
public class GreatestKey {
    static class Node {
        Node next;
        int key;

        Node(Node next, int key) {
            this.next = next;
            this.key = key;
        }
    }

    public static void main(String[] args) {
        Node head = new Node(null, Integer.MAX_VALUE);
        while (Verifier.nondetBoolean()) {
            int key = Verifier.nondetInt();
            if (key < head.key) head = new Node(head, key);
        }
        assert Shape.isSorted(head, "key", "next");
    }
}
