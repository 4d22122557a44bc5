package java.math;

import jhorn.internal.Checks;
import jhorn.internal.Faults;
import jhorn.internal.Native;
import jhorn.internal.Text;
import jhorn.internal.format.BigNumber;

public class BigDecimal extends Number implements Comparable<BigDecimal>, BigNumber {
    public static final BigDecimal ZERO = valueOf(0);
    public static final BigDecimal ONE = valueOf(1);
    public static final BigDecimal TWO = valueOf(2);
    public static final BigDecimal TEN = valueOf(10);

    private static final int LARGEST_SCALE = 100_000;

    private final BigInteger unscaled;
    private final int scale;
    private String text;

    public BigDecimal(int value) { this((long) value); }
    public BigDecimal(long value) { this(BigInteger.valueOf(value), 0); }
    public BigDecimal(BigInteger value) { this(value, 0); }
    public BigDecimal(String text) { this(parse(text)); }
    public BigDecimal(double value) { this(exactly(value)); }
    private BigDecimal(BigDecimal other) { this(other.unscaled, other.scale); }

    public BigDecimal(BigInteger unscaled, int scale) {
        Faults.checkNotNull(unscaled);
        this.unscaled = unscaled;
        this.scale = modest(scale);
    }

    public static BigDecimal valueOf(long value) { return new BigDecimal(value); }
    public static BigDecimal valueOf(long n, int scale) { return new BigDecimal(BigInteger.valueOf(n), scale); }
    public static BigDecimal valueOf(double value) { return parse(Double.toString(value)); }

    public int scale() { return scale; }
    public int signum() { return unscaled.signum(); }
    public int precision() { return unscaled.abs().toString().length(); }
    public BigInteger unscaledValue() { return unscaled; }
    public BigDecimal negate() { return new BigDecimal(unscaled.negate(), scale); }
    public BigDecimal abs() { return new BigDecimal(unscaled.abs(), scale); }
    public BigDecimal subtract(BigDecimal other) { return add(other.negate()); }
    public BigDecimal min(BigDecimal other) { return compareTo(other) <= 0 ? this : other; }
    public BigDecimal max(BigDecimal other) { return compareTo(other) >= 0 ? this : other; }
    public BigDecimal divide(BigDecimal other, RoundingMode mode) { return divide(other, scale, mode); }
    public BigDecimal setScale(int wanted) { return setScale(wanted, RoundingMode.UNNECESSARY); }
    public BigDecimal setScale(int wanted, RoundingMode mode) { return divide(ONE, wanted, mode); }
    public BigInteger toBigInteger() { return setScale(0, RoundingMode.DOWN).unscaled; }
    public int compareTo(BigDecimal other) { return subtract(other).signum(); }
    public int intValue() { return toBigInteger().intValue(); }
    public long longValue() { return toBigInteger().longValue(); }
    public float floatValue() { return Float.parseFloat(unscaled + "E" + -scale); }
    public double doubleValue() { return Double.parseDouble(unscaled + "E" + -scale); }
    public int hashCode() { return 31 * unscaled.hashCode() + scale; }
    public BigDecimal stripTrailingZeros() { return signum() == 0 ? ZERO : strippedTo(-LARGEST_SCALE - 1); }

    public boolean equals(Object other) {
        return other instanceof BigDecimal that && scale == that.scale && unscaled.equals(that.unscaled);
    }

    public BigDecimal add(BigDecimal other) {
        int finer = Math.max(scale, other.scale);
        return new BigDecimal(shifted(finer - scale).add(other.shifted(finer - other.scale)), finer);
    }

    public BigDecimal multiply(BigDecimal other) {
        return new BigDecimal(unscaled.multiply(other.unscaled), scale + other.scale);
    }

    public BigDecimal pow(int exponent) {
        if (exponent < 0 || exponent > 999_999_999) throw new ArithmeticException("Invalid operation");
        return new BigDecimal(unscaled.pow(exponent), modest((long) scale * exponent));
    }

    public BigDecimal divide(BigDecimal other, int wanted, RoundingMode mode) {
        Faults.checkNotNull(mode);
        if (other.signum() == 0) throw Checks.unworded(new ArithmeticException());
        int shift = modest(wanted) + other.scale - scale;
        return new BigDecimal(rounded(shifted(Math.max(shift, 0)), other.shifted(Math.max(-shift, 0)), mode), wanted);
    }

    public BigDecimal divide(BigDecimal other) {
        if (other.signum() == 0) {
            throw new ArithmeticException(signum() == 0 ? "Division undefined" : "Division by zero");
        }
        // A quotient that ends needs at most one more digit for each factor of two in the divisor.
        int preferred = scale - other.scale;
        BigDecimal quotient = divide(other, preferred + other.unscaled.bitLength(), RoundingMode.DOWN);
        if (quotient.multiply(other).compareTo(this) != 0) {
            throw new ArithmeticException("Non-terminating decimal expansion; no exact representable decimal result.");
        }
        return quotient.strippedTo(preferred);
    }

    public BigDecimal divide(BigDecimal other, MathContext context) {
        if (context.getPrecision() == 0 || other.signum() == 0 || signum() == 0) return divide(other);
        int wholeDigits = precision() - scale - (other.precision() - other.scale);
        if (shifted(other.precision()).abs().compareTo(other.shifted(precision()).abs()) >= 0) wholeDigits++;
        BigDecimal quotient = divide(other, modest(context.getPrecision()) - wholeDigits, context.getRoundingMode());
        boolean isExact = quotient.multiply(other).compareTo(this) == 0;
        return isExact ? quotient.strippedTo(scale - other.scale) : quotient.round(context);
    }

    public BigDecimal round(MathContext context) {
        int excess = precision() - context.getPrecision();
        if (context.getPrecision() == 0 || excess <= 0) return this;
        // Rounding up may add a digit.
        return setScale(scale - excess, context.getRoundingMode()).round(context);
    }

    public String toPlainString() {
        if (scale <= 0) return Text.copy(shifted(-scale).toString());
        String digits = unscaled.abs().toString();
        digits = "0".repeat(Math.max(0, scale + 1 - digits.length())) + digits;
        int point = digits.length() - scale;
        return (signum() < 0 ? "-" : "") + digits.substring(0, point) + "." + digits.substring(point);
    }

    public String toString() {
        if (text == null) text = scientific();
        return text;
    }

    private String scientific() {
        int exponent = precision() - 1 - scale;
        if (scale >= 0 && exponent >= -6) return toPlainString();
        return new BigDecimal(unscaled, precision() - 1).toPlainString() + (exponent < 0 ? "E" : "E+") + exponent;
    }

    public String $formatted(char conversion, int precision) {
        if (conversion != 'f') throw Native.unsupported("this format of a BigDecimal has no model");
        return (signum() < 0 ? "-" : "") + abs().setScale(precision, RoundingMode.HALF_UP).toPlainString();
    }

    private BigInteger shifted(int places) { return unscaled.multiply(BigInteger.TEN.pow(places)); }

    private BigDecimal strippedTo(int least) {
        BigDecimal result = this;
        while (result.scale > least && result.unscaled.remainder(BigInteger.TEN).signum() == 0) {
            result = new BigDecimal(result.unscaled.divide(BigInteger.TEN), result.scale - 1);
        }
        return result;
    }

    private static int modest(long scale) {
        if (Math.abs(scale) > LARGEST_SCALE) throw Native.unsupported("a BigDecimal of this scale has no model");
        return (int) scale;
    }

    private static BigInteger rounded(BigInteger dividend, BigInteger divisor, RoundingMode mode) {
        BigInteger[] parts = dividend.divideAndRemainder(divisor);
        if (parts[1].signum() == 0) return parts[0];
        int sign = dividend.signum() * divisor.signum();
        int pastHalf = parts[1].add(parts[1]).abs().compareTo(divisor.abs());
        boolean grows = switch (mode) {
            case UP -> true;
            case DOWN -> false;
            case CEILING -> sign > 0;
            case FLOOR -> sign < 0;
            case HALF_UP -> pastHalf >= 0;
            case HALF_DOWN -> pastHalf > 0;
            case HALF_EVEN -> pastHalf > 0 || pastHalf == 0 && parts[0].intValue() % 2 != 0;
            case UNNECESSARY -> throw new ArithmeticException("Rounding necessary");
        };
        return grows ? parts[0].add(BigInteger.valueOf(sign)) : parts[0];
    }

    private static BigDecimal parse(String text) {
        int marker = Math.max(text.indexOf('e'), text.indexOf('E'));
        BigInteger exponent = marker < 0 ? BigInteger.ZERO : new BigInteger(text.substring(marker + 1));
        String number = marker < 0 ? text : text.substring(0, marker);
        int point = number.indexOf('.');
        if (number.startsWith(".-") || number.startsWith(".+")) throw Checks.unworded(new NumberFormatException());
        String fraction = point < 0 ? "" : number.substring(point + 1);
        BigInteger unscaled = new BigInteger(point < 0 ? number : number.substring(0, point) + fraction);
        int shift = modest(exponent.bitLength() < Integer.SIZE ? exponent.longValue() : Long.MAX_VALUE);
        return new BigDecimal(unscaled, fraction.length() - shift);
    }

    private static BigDecimal exactly(double value) {
        if (!Double.isFinite(value)) throw new NumberFormatException("Infinite or NaN");
        int halvings = 0;
        int doublings = 0;
        for (; value != Math.rint(value); halvings++) value *= 2;
        for (; Math.abs(value) > 1L << 53; doublings++) value /= 2;
        BigInteger factor = BigInteger.valueOf(5).pow(halvings).multiply(BigInteger.TWO.pow(doublings));
        return new BigDecimal(BigInteger.valueOf((long) value).multiply(factor), halvings);
    }
}
