// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

/** A doubly linked deque with a count. */
public class TwoEndedQueueBroken {
    static class Node {
        Node prev, next;
    }

    Node first, last;
    int size;

    void addLast() {
        Node n = new Node();
        n.prev = last;
        if (last == null) first = n;
        else last.next = n;
        last = n;
        size++;
    }

    void removeFirst() {
        first = first.next;
        if (first == null) last = null;

        size--;
    }

    void removeLast() {
        last = last.prev;
        if (last == null) first = null;
        else last.next = null;
        size--;
    }

    public static void main(String[] args) {
        var queue = new TwoEndedQueueBroken();
        while (Verifier.nondetBoolean()) {
            if (queue.size == 0 || Verifier.nondetBoolean()) queue.addLast();
            else if (Verifier.nondetBoolean()) queue.removeFirst();
            else queue.removeLast();
        }
        int count = 0;
        for (Node n = queue.last; n != null; n = n.prev) count++;
        assert count == queue.size;
    }
}
