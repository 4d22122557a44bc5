package java.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import jhorn.internal.Native;

public abstract class NumberFormat extends Format {
    private final int places;

    NumberFormat(int places) { this.places = places; }

    public final String format(long value) { return $layOut(value < 0, BigDecimal.valueOf(value).abs()); }

    /** The shortest digits of the value are shown if they fit. If not, it is its exact value that is rounded. */
    public final String format(double value) {
        double size = Math.abs(value);
        if (!(size < 1e15)) throw Native.unsupported("a NumberFormat of so large a double has no model");
        BigDecimal shown = BigDecimal.valueOf(size).stripTrailingZeros();
        if (shown.scale() == places + 1 && shown.unscaledValue().longValue() == 5) {
            throw Native.unsupported("a NumberFormat of half its last place has no model");
        }
        if (shown.scale() > places) shown = new BigDecimal(size).setScale(places, RoundingMode.HALF_EVEN);
        return $layOut(Double.compare(value, 0.0) < 0, shown);
    }

    abstract String $layOut(boolean isNegative, BigDecimal size);
}
