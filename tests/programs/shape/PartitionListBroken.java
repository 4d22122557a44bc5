// expect: unsafe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Splits a list around a pivot. */
public class PartitionListBroken {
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
        Node rest = anyList(), low = null, high = null;
        int pivot = Verifier.nondetInt();
        long total = Shape.size(rest, "next");
        while (rest != null) {
            Node n = rest;
            rest = n.next;
            if (n.key < pivot) { n.next = low; low = n; }
            else { n.next = low; high = n; }
        }
        assert Shape.size(low, "next") + Shape.size(high, "next") == total;
        for (Node n = low; n != null; n = n.next) assert n.key < pivot;
        for (Node n = high; n != null; n = n.next) assert n.key >= pivot;
    }
}
