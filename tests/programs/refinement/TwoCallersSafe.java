// expect: safe
// flags: --engine horn --heap site
import org.sosy_lab.sv_benchmarks.Verifier;

/** One site in a recursive method makes both lists, so only a copy of the method for each call tells them apart. */
public class TwoCallersSafe {
    static class Node {
        int value;
        Node next;
    }

    static Node build(int value) {
        if (Verifier.nondetBoolean()) return null;
        Node rest = build(value);
        Node node = new Node();
        node.value = value;
        node.next = rest;
        return node;
    }

    public static void main(String[] args) {
        Node ones = build(1), twos = build(2);
        for (Node at = ones; at != null; at = at.next) at.value = at.value * 2 - 1;
        for (Node at = ones; at != null; at = at.next) assert at.value == 1;
        for (Node at = twos; at != null; at = at.next) assert at.value == 2;
    }
}
