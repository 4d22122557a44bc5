package java.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import jhorn.internal.Native;
import jhorn.internal.format.Rounding;

public abstract class NumberFormat extends Format {
    private final int places;
    private final int multiplier;

    NumberFormat(int places, int multiplier) {
        this.places = places;
        this.multiplier = multiplier;
    }

    public static NumberFormat getInstance(Locale locale) { return american(locale, "#,##0.###"); }
    public static NumberFormat getNumberInstance(Locale locale) { return getInstance(locale); }
    public static NumberFormat getCurrencyInstance(Locale locale) { return american(locale, "$#,##0.00"); }
    public static NumberFormat getPercentInstance(Locale locale) { return american(locale, "#,##0%"); }

    public final String format(long value) { return exactly(BigDecimal.valueOf(value)); }

    public final String format(double value) {
        return $layOut(Double.compare(value, 0.0) < 0, shown(Math.abs(value) * multiplier));
    }

    abstract String $layOut(boolean isNegative, BigDecimal size);

    String $format(Object value) {
        if (value instanceof BigDecimal decimal) return exactly(decimal);
        if (value instanceof Integer || value instanceof Long) return format(((Number) value).longValue());
        if (value instanceof Double || value instanceof Float) return format(((Number) value).doubleValue());
        throw Native.unsupported("a NumberFormat of this kind of object has no model");
    }

    /** The shortest digits of the value are shown if they fit. If not, it is its exact value that is rounded. */
    private BigDecimal shown(double size) {
        if (!(size < 1e15)) throw Native.unsupported("a NumberFormat of so large a double has no model");
        long units = Rounding.units(size, places);
        if (units >= 0) return BigDecimal.valueOf(units, places);
        BigDecimal shortest = BigDecimal.valueOf(size).stripTrailingZeros();
        if (shortest.scale() == places + 1 && shortest.unscaledValue().longValue() == 5) {
            throw Native.unsupported("a NumberFormat of half its last place has no model");
        }
        return shortest.scale() > places ? new BigDecimal(size).setScale(places, RoundingMode.HALF_EVEN) : shortest;
    }

    private String exactly(BigDecimal value) {
        BigDecimal size = value.abs().multiply(BigDecimal.valueOf(multiplier));
        return $layOut(value.signum() < 0, size.setScale(places, RoundingMode.HALF_EVEN));
    }

    private static NumberFormat american(Locale locale, String pattern) {
        if (locale != Locale.US) throw Native.unsupported("a NumberFormat for a locale other than US has no model");
        return new DecimalFormat(pattern);
    }
}
