// expect: safe
import org.sosy_lab.sv_benchmarks.Verifier;

/** Recursive merge sort of a list. */
public class MergeSortList {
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

    static Node merge(Node a, Node b) {
        if (a == null) return b;
        if (b == null) return a;
        if (a.key <= b.key) {
            a.next = merge(a.next, b);
            return a;
        }
        b.next = merge(a, b.next);
        return b;
    }

    static Node sort(Node head) {
        if (head == null || head.next == null) return head;
        Node slow = head;
        for (Node fast = head.next; fast != null && fast.next != null; fast = fast.next.next) slow = slow.next;
        Node second = slow.next;
        slow.next = null;
        return merge(sort(head), sort(second));
    }

    public static void main(String[] args) {
        for (Node n = sort(anyList()); n != null && n.next != null; n = n.next) assert n.key <= n.next.key;
    }
}
