// expect: unknown
// output: treeified bins
import java.util.*;

/** The key that makes the bin a tree has no order, but those before it do. On a JVM this throws. */
public class OrderInLaterTreeBin {
    static class Rank implements Comparable<Rank> {
        public int compareTo(Rank other) { throw new IllegalStateException(); }
        public int hashCode() { return 0; }
    }

    public static void main(String[] args) {
        Set<Object> keys = new HashSet<>(64);
        keys.add(new Rank());
        keys.add(new Rank());
        for (long i = 0; i < 7; i++) keys.add(i << 32 | i);
    }
}
