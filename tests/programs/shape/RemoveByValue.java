// expect: safe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Removes a key from a sorted list that has a dummy head. */
public class RemoveByValue {
    static class Node {
        int key;
        Node next;
        Node(int key, Node next) { this.key = key; this.next = next; }
    }

    static Node sortedList() {
        Node head = null;
        while (Verifier.nondetBoolean()) {
            int key = Verifier.nondetInt();
            if (head == null || key < head.key) head = new Node(key, head);
        }
        return head;
    }

    public static void main(String[] args) {
        Node dummy = new Node(0, sortedList());
        int key = Verifier.nondetInt(), other = Verifier.nondetInt();
        boolean had = Shape.contains(dummy.next, other, "key", "next");
        Node prev = dummy;
        while (prev.next != null && prev.next.key < key) prev = prev.next;
        if (prev.next != null && prev.next.key == key) prev.next = prev.next.next;
        assert Shape.isSorted(dummy.next, "key", "next");
        assert Shape.contains(dummy.next, other, "key", "next") == (had && other != key);
    }
}
