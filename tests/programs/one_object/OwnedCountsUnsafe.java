// expect: unsafe

/** No collection is in sight, but the invariant relates the elements of an array to a field of its owner. */
public class OwnedCountsUnsafe {
    private final int[] counts = new int[3];
    private int total;

    public void add(int kind) {
        if (kind < 0 || kind >= counts.length || total == Integer.MAX_VALUE) throw new IllegalArgumentException();
        counts[kind]++;
        total++;
    }

    public void reset() {
        for (int i = 0; i < counts.length - 1; i++) counts[i] = 0;
        total = 0;
    }

    public int last() {
        assert counts[2] <= total;
        return counts[2];
    }
}
