// expect: safe
import org.sosy_lab.sv_benchmarks.Verifier;

/** Selection sort by swapping keys. */
public class SelectionSortList {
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
        for (Node at = head; at != null; at = at.next) {
            Node least = at;
            for (Node n = at.next; n != null; n = n.next) if (n.key < least.key) least = n;
            int key = at.key;
            at.key = least.key;
            least.key = key;
        }
        for (Node n = head; n != null && n.next != null; n = n.next) assert n.key <= n.next.key;
    }
}
