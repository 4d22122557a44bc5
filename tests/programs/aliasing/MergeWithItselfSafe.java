// expect: safe
// flags: --engine horn --heap site

/** `merge(this)` reads one object under two names. */
public class MergeWithItselfSafe {
    private int count, low = 100, high = -100;

    public void add(int x) {
        if (count > 1000 || x < -100 || x > 100) throw new IllegalArgumentException();
        count++;
        low = Math.min(low, x);
        high = Math.max(high, x);
    }

    public void merge(MergeWithItselfSafe other) {
        if (count > 1000 || other.count > 1000) throw new IllegalStateException();
        count += other.count;
        low = Math.min(low, other.low);
        high = Math.max(high, other.high);
        assert count == 0 || low <= high;
    }
}
