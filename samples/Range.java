// expect: safe
// flags: --invariants
// output: Range: lo <= hi

/**
 * A closed range of ints that is never empty.
 *
 * <p>There is no main, so jhorn checks the class against every client: any calls, in any order, on any number of
 * ranges. It finds the class invariant by itself: jhorn verify Range.java --invariants
 */
public class Range {
    private int lo, hi;

    public Range(int lo, int hi) {
        if (lo > hi) throw new IllegalArgumentException();
        this.lo = lo;
        this.hi = hi;
    }

    public void include(int x) {
        if (x < lo) lo = x;
        if (x > hi) hi = x;
    }

    public void intersect(Range other) {
        if (other.lo > hi || other.hi < lo) throw new IllegalArgumentException();
        if (other.lo > lo) lo = other.lo;
        if (other.hi < hi) hi = other.hi;
    }

    public long length() {
        assert lo <= hi;
        return (long) hi - lo + 1;
    }
}
