// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

/** A circular doubly linked list with a sentinel. */
public class SentinelRingBroken {
    static class Node {
        Node prev = this, next = this;
    }

    static void linkAfter(Node at) {
        Node n = new Node();
        n.prev = at;
        n.next = at.next;
        at.next.prev = n;
        at.next = n;
    }

    public static void main(String[] args) {
        Node ring = new Node();
        while (Verifier.nondetBoolean()) {
            if (Verifier.nondetBoolean()) linkAfter(Verifier.nondetBoolean() ? ring : ring.prev);
            else if (ring.next != ring) {
                Node n = ring.next;
                n.prev.next = n.next;
                n.next.prev = n;
            }
        }
        for (Node n = ring.next; n != ring; n = n.next) assert n.next.prev == n && n.prev.next == n;
    }
}
