import java.math.*;
import java.text.DecimalFormat;
import java.util.Random;
import java.util.function.Supplier;

public class BigNumbers {
    static final Random RANDOM = new Random(5);

    static void show(Supplier<Object> step) {
        try {
            System.out.print(step.get() + " ");
        } catch (ArithmeticException | NumberFormatException e) {
            System.out.print(e.getClass().getSimpleName() + " ");
        }
    }

    static BigInteger integer() {
        String text = RANDOM.nextBoolean() ? "-" : "";
        for (int n = 1 + RANDOM.nextInt(RANDOM.nextBoolean() ? 2 : 30); n > 0; n--) text += "0099912578".charAt(RANDOM.nextInt(10));
        return new BigInteger(text);
    }

    static void integers(BigInteger x, BigInteger y) {
        System.out.printf("%n%,d %5d %s %s %s %s ", x, y, x.add(y), x.subtract(y), x.multiply(y), x.gcd(y));
        System.out.print(x.pow(3) + " " + x.hashCode() + " " + x.bitLength() + " " + x.longValue() + " " + x.doubleValue() + " ");
        show(() -> x.divide(y) + " " + x.remainder(y));
        show(() -> x.mod(y) + " " + x.compareTo(y));
    }

    static void decimals(BigDecimal x, BigDecimal y) {
        System.out.printf("%n%s %,.2f %s %s %s ", x, y, x.add(y), x.multiply(y), x.stripTrailingZeros());
        System.out.print(x.toPlainString() + " " + x.hashCode() + " " + x.compareTo(y) + " " + x.intValue() + " " + x.floatValue() + " ");
        show(() -> x.divide(y));
        for (RoundingMode mode : RoundingMode.values()) show(() -> x.setScale(1, mode) + " " + x.divide(y, 2, mode));
    }

    public static void main(String[] args) {
        for (int i = 0; i < 30; i++) integers(integer(), integer());
        for (int i = 0; i < 30; i++) decimals(new BigDecimal(integer(), RANDOM.nextInt(12) - 3), new BigDecimal(integer(), RANDOM.nextInt(5) - 1));
        for (String text : "1. .5 -.5e-3 +1E+2 . 1e 1.2.3 - .-5 1e1e1 0.00 0e5 x 1-2".split(" ")) show(() -> new BigDecimal(text));
        for (double value : new double[] {0.1, -0.0, 1e20, 2.5, Double.NaN}) show(() -> new BigDecimal(value) + " " + BigDecimal.valueOf(value));
        show(() -> BigInteger.valueOf(Long.MIN_VALUE));
        for (String pattern : "0 # #.## #.00 0.0# $#,##0.00 #,### #,###.# 000.0 ##0.###".split(" ")) {
            DecimalFormat format = new DecimalFormat(pattern);
            System.out.print("\n" + format.format(-1234567L) + " " + format.format(0L));
            for (double value : new double[] {0, -0.0, -0.0001, 0.25, 0.35, 1.005, 2.5, 3.5, 0.999, 0.007, 0.06, 12345.675, 1e7, 0.125})
                System.out.print(" " + format.format(value));
        }
    }
}
