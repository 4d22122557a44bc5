// expect: safe

import org.sosy_lab.sv_benchmarks.Verifier;

/**
 * A list of any length, which no amount of testing covers. The proof rests on one fact about all its nodes:
 * jhorn verify Readings.java --invariants
 */
public class Readings {
    static class Node {
        int percent;
        Node next;
    }

    public static void main(String[] args) {
        Node newest = null;
        while (Verifier.nondetBoolean()) {
            Node node = new Node();
            node.percent = Math.max(0, Math.min(100, Verifier.nondetInt()));
            node.next = newest;
            newest = node;
        }
        for (Node node = newest; node != null; node = node.next) {
            assert 0 <= node.percent && node.percent <= 100;
        }
    }
}
