package java.math;

import jhorn.internal.Checks;
import jhorn.internal.Magnitudes;
import jhorn.internal.Native;
import jhorn.internal.format.BigNumber;

public class BigInteger extends Number implements Comparable<BigInteger>, BigNumber {
    public static final BigInteger ZERO = valueOf(0);
    public static final BigInteger ONE = valueOf(1);
    public static final BigInteger TWO = valueOf(2);
    public static final BigInteger TEN = valueOf(10);

    private static final int LARGEST_EXPONENT = 1 << 20;
    private static final int MOST_DIGITS = 1 << 20;

    private final int sign;
    private final int[] digits;

    public BigInteger(String text) { this(text, 10); }
    public BigInteger(String text, int radix) { this(text.startsWith("-") ? -1 : 1, parse(text, radix)); }

    private BigInteger(int sign, int[] digits) {
        if (digits.length > MOST_DIGITS) throw tooLarge();
        this.sign = digits.length == 0 ? 0 : sign;
        this.digits = digits;
    }

    public static BigInteger valueOf(long value) { return new BigInteger(Long.signum(value), Magnitudes.of(value)); }

    public int signum() { return sign; }
    public BigInteger negate() { return new BigInteger(-sign, digits); }
    public BigInteger abs() { return new BigInteger(1, digits); }
    public BigInteger subtract(BigInteger other) { return add(other.negate()); }
    public BigInteger divide(BigInteger other) { return divideAndRemainder(other)[0]; }
    public BigInteger remainder(BigInteger other) { return divideAndRemainder(other)[1]; }
    public BigInteger min(BigInteger other) { return compareTo(other) < 0 ? this : other; }
    public BigInteger max(BigInteger other) { return compareTo(other) > 0 ? this : other; }
    public int intValue() { return (int) longValue(); }
    public float floatValue() { return Float.parseFloat(toString()); }
    public double doubleValue() { return Double.parseDouble(toString()); }
    public String toString() { return sign == 0 ? "0" : (sign < 0 ? "-" : "") + Magnitudes.text(digits); }
    public boolean equals(Object other) { return other instanceof BigInteger that && compareTo(that) == 0; }

    public int compareTo(BigInteger other) {
        return sign != other.sign ? Integer.compare(sign, other.sign) : sign * Magnitudes.compare(digits, other.digits);
    }

    public BigInteger add(BigInteger other) {
        if (Magnitudes.compare(digits, other.digits) < 0) return other.add(this);
        return new BigInteger(sign, Magnitudes.add(digits, sign * other.sign, other.digits));
    }

    public BigInteger multiply(BigInteger other) {
        return new BigInteger(sign * other.sign, Magnitudes.multiply(digits, other.digits));
    }

    public BigInteger[] divideAndRemainder(BigInteger other) {
        if (other.sign == 0) throw new ArithmeticException("BigInteger divide by zero");
        int[][] parts = Magnitudes.divide(digits, other.digits);
        return new BigInteger[] {new BigInteger(sign * other.sign, parts[0]), new BigInteger(sign, parts[1])};
    }

    public BigInteger mod(BigInteger modulus) {
        if (modulus.sign <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
        BigInteger rest = remainder(modulus);
        return rest.sign < 0 ? rest.add(modulus) : rest;
    }

    public BigInteger pow(int exponent) {
        if (exponent < 0) throw new ArithmeticException("Negative exponent");
        if (exponent > LARGEST_EXPONENT) throw tooLarge();
        if (exponent == 0) return ONE;
        BigInteger root = pow(exponent / 2);
        return exponent % 2 == 0 ? root.multiply(root) : root.multiply(root).multiply(this);
    }

    public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        BigInteger base = mod(modulus);
        if (exponent.sign < 0) return modInverse(modulus).modPow(exponent.negate(), modulus);
        BigInteger result = ONE.mod(modulus);
        for (BigInteger rest = exponent; rest.sign > 0; rest = rest.divide(TWO)) {
            if (rest.intValue() % 2 != 0) result = result.multiply(base).mod(modulus);
            base = base.multiply(base).mod(modulus);
        }
        return result;
    }

    /** Euclid's algorithm; each remainder is this number times its factor. */
    public BigInteger modInverse(BigInteger modulus) {
        BigInteger[] remainders = {modulus, mod(modulus)};
        BigInteger[] factors = {ZERO, ONE};
        while (remainders[1].sign != 0) {
            BigInteger[] parts = remainders[0].divideAndRemainder(remainders[1]);
            remainders = new BigInteger[] {remainders[1], parts[1]};
            factors = new BigInteger[] {factors[1], factors[0].subtract(parts[0].multiply(factors[1]))};
        }
        if (!remainders[0].equals(ONE)) throw Checks.unworded(new ArithmeticException());
        return factors[0].mod(modulus);
    }

    public BigInteger nextProbablePrime() {
        if (sign < 0) throw new ArithmeticException("start < 0: " + this);
        BigInteger candidate = add(ONE).max(TWO);
        while (!Primes.includes(candidate)) candidate = candidate.add(ONE);
        return candidate;
    }

    public String toString(int radix) {
        if (radix < 2 || radix > 36 || sign == 0) return toString();
        String text = "";
        for (BigInteger rest = abs(); rest.sign != 0; rest = rest.divide(valueOf(radix))) {
            text = Character.forDigit(rest.remainder(valueOf(radix)).intValue(), radix) + text;
        }
        return (sign < 0 ? "-" : "") + text;
    }

    public BigInteger gcd(BigInteger other) { return other.sign == 0 ? abs() : other.gcd(remainder(other)); }

    public long longValue() {
        long value = 0;
        for (int i = digits.length - 1; i >= 0; i--) value = value * Magnitudes.BASE + digits[i];
        return sign * value;
    }

    public int bitLength() {
        BigInteger rest = sign < 0 ? negate().subtract(ONE) : this;
        int length = 0;
        for (; rest.digits.length > 2; length += 29) rest = rest.divide(valueOf(1 << 29));
        return length + Long.SIZE - Long.numberOfLeadingZeros(rest.longValue());
    }

    public int hashCode() {
        int hash = 0;
        int weight = 1;
        for (BigInteger rest = abs(); rest.sign != 0; rest = rest.divide(valueOf(1L << 32))) {
            hash += weight * rest.intValue();
            weight *= 31;
        }
        return sign * hash;
    }

    public String $formatted(char conversion, int precision) {
        if (conversion == 'x' && sign >= 0) return toString(16);
        if (conversion != 'd') throw Native.unsupported("this format of a BigInteger has no model");
        return toString();
    }

    private static Error tooLarge() { return Native.unsupported("a BigInteger this large has no model"); }

    private static int[] parse(String text, int radix) {
        if (radix < 2 || radix > 36) throw new NumberFormatException("Radix out of range");
        String number = text.startsWith("-") || text.startsWith("+") ? text.substring(1) : text;
        boolean isNumber = !number.isEmpty();
        for (int i = 0; i < number.length(); i++) {
            char c = number.charAt(i);
            if (c > 0x7f) throw Native.unsupported("a big number with characters outside ASCII has no model");
            isNumber &= Character.digit(c, radix) >= 0;
        }
        if (!isNumber) throw Checks.unworded(new NumberFormatException());
        if (radix == 10) return Magnitudes.parse(number);
        BigInteger value = ZERO;
        for (int i = 0; i < number.length(); i++) {
            value = value.multiply(valueOf(radix)).add(valueOf(Character.digit(number.charAt(i), radix)));
        }
        return value.digits;
    }
}
