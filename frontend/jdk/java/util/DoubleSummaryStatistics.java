package java.util;

import java.util.function.DoubleConsumer;

public class DoubleSummaryStatistics implements DoubleConsumer {
    private long count;
    private double sum;
    /** What rounding has added to the sum so far, as in Kahan's summation. */
    private double excess;
    /** Right where the compensation turns an infinity into NaN. */
    private double plainSum;
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;

    public DoubleSummaryStatistics() {}

    public void accept(double value) {
        count++;
        plainSum += value;
        double corrected = value - excess;
        double before = sum;
        sum += corrected;
        excess = sum - before - corrected;
        min = Math.min(min, value);
        max = Math.max(max, value);
    }

    public final long getCount() { return count; }
    public final double getMin() { return min; }
    public final double getMax() { return max; }
    public final double getAverage() { return count == 0 ? 0 : getSum() / count; }

    public final double getSum() {
        return Double.isNaN(sum - excess) && Double.isInfinite(plainSum) ? plainSum : sum - excess;
    }

    public String toString() {
        String format = "%s{count=%d, sum=%f, min=%f, average=%f, max=%f}";
        return String.format(format, getClass().getSimpleName(), count, getSum(), min, getAverage(), max);
    }
}
