// expect: unsafe
// flags: --engine horn --heap shape
// no-replay: the replay does not bring jhorn.Shape
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** A lambda changes the node that it captured. */
public class LinkedByLambdaWithBug {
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
        Node head = new Node(build(), 1);
        Runnable change = Verifier.nondetBoolean() ? () -> head.next = head : () -> {};
        change.run();
        assert Shape.isTree(head, "next");
    }
}
