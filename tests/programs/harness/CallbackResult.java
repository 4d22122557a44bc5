// expect: safe

/** A callback may return anything, and something else each time. */
public class CallbackResult {
    public interface Gauge {
        int read(CallbackResult asker);
    }

    public int ratio(Gauge gauge) {
        int first = gauge.read(this);
        return first == 0 ? 0 : 100 / first;
    }
}
