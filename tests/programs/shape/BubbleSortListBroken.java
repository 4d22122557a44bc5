// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

/** Bubble sort by swapping keys. */
public class BubbleSortListBroken {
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
        Node head = anyList();
        boolean swapped = true;
        while (swapped) {
            swapped = false;
            for (Node n = head; n != null && n.next != null; n = n.next) {
                if (n.key <= n.next.key) continue;
                int key = n.key;
                n.key = n.next.key;
                n.next.key = key;
                }
        }
        for (Node n = head; n != null && n.next != null; n = n.next) assert n.key <= n.next.key;
    }
}
