// expect: unsafe

/** A callback may return anything, and something else each time. */
public class CallbackResultWithBug {
    public interface Gauge {
        int read(CallbackResultWithBug asker);
    }

    public int ratio(Gauge gauge) {
        int first = gauge.read(this);
        return first == 0 ? 0 : 100 / gauge.read(this);
    }
}
