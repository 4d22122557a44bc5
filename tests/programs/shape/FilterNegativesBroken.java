// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

/** Removes all negative keys from a list. */
public class FilterNegativesBroken {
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

    static Node filter(Node head) {
        Node prev = null, cur = head;
        while (cur != null) {
            if (cur.key >= 0) prev = cur;
            else if (prev != null) prev.next = cur.next;
            cur = cur.next;
        }
        return head;
    }

    public static void main(String[] args) {
        for (Node n = filter(anyList()); n != null; n = n.next) assert n.key >= 0;
    }
}
