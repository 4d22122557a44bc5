import java.math.BigInteger;
import java.util.*;
import java.util.stream.*;

public class ExactAlgebra {
    record Fraction(BigInteger top, BigInteger bottom) {
        static final Fraction ZERO = of(0, 1);
        static final Fraction ONE = of(1, 1);

        Fraction {
            if (bottom.signum() == 0) {
                throw new ArithmeticException("zero denominator");
            }
            BigInteger common = top.gcd(bottom).multiply(BigInteger.valueOf(bottom.signum()));
            top = top.divide(common);
            bottom = bottom.divide(common);
        }

        static Fraction of(long top, long bottom) {
            return new Fraction(BigInteger.valueOf(top), BigInteger.valueOf(bottom));
        }

        Fraction plus(Fraction other) {
            BigInteger sum = top.multiply(other.bottom).add(other.top.multiply(bottom));
            return new Fraction(sum, bottom.multiply(other.bottom));
        }

        Fraction times(Fraction other) {
            return new Fraction(top.multiply(other.top), bottom.multiply(other.bottom));
        }

        Fraction negated() {
            return new Fraction(top.negate(), bottom);
        }

        Fraction inverse() {
            return new Fraction(bottom, top);
        }

        @Override
        public String toString() {
            return bottom.equals(BigInteger.ONE) ? top.toString() : top + "/" + bottom;
        }
    }

    static Fraction[][] invert(Fraction[][] matrix) {
        int n = matrix.length;
        Fraction[][] work = new Fraction[n][];
        for (int i = 0; i < n; i++) {
            work[i] = Arrays.copyOf(matrix[i], 2 * n);
            Arrays.fill(work[i], n, 2 * n, Fraction.ZERO);
            work[i][n + i] = Fraction.ONE;
        }
        for (int i = 0; i < n; i++) {
            Fraction[] pivot = work[i];
            Fraction scale = pivot[i].inverse();
            Arrays.setAll(pivot, j -> pivot[j].times(scale));
            for (Fraction[] row : work) {
                if (row != pivot) {
                    Fraction factor = row[i].negated();
                    Arrays.setAll(row, j -> row[j].plus(pivot[j].times(factor)));
                }
            }
        }
        return Arrays.stream(work).map(row -> Arrays.copyOfRange(row, n, 2 * n)).toArray(Fraction[][]::new);
    }

    static void toyCipher() {
        BigInteger p = BigInteger.valueOf(1_000_000).nextProbablePrime();
        BigInteger q = p.nextProbablePrime();
        BigInteger modulus = p.multiply(q);
        BigInteger exponent = BigInteger.valueOf(65537);
        BigInteger secret = exponent.modInverse(p.subtract(BigInteger.ONE).multiply(q.subtract(BigInteger.ONE)));
        BigInteger cipher = new BigInteger("hello", 36).modPow(exponent, modulus);
        System.out.printf("modulus %,d (%d bits), cipher %x%n", modulus, modulus.bitLength(), cipher);
        System.out.println(cipher.modPow(secret, modulus).toString(36));
    }

    public static void main(String[] args) {
        Fraction[][] hilbert = new Fraction[4][4];
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 4; j++) {
                hilbert[i][j] = Fraction.of(1, i + j + 1);
            }
        }
        Fraction[][] inverse = invert(hilbert);
        System.out.println(Arrays.deepToString(inverse));
        System.out.println("Round trip: " + Arrays.deepEquals(hilbert, invert(inverse)));
        Fraction harmonic = LongStream.rangeClosed(1, 40)
                .mapToObj(k -> Fraction.of(1, k))
                .reduce(Fraction.ZERO, Fraction::plus);
        System.out.println(harmonic + " = " + harmonic.top().doubleValue() / harmonic.bottom().doubleValue());
        System.out.println(Stream.iterate(Fraction.ONE, x -> x.plus(Fraction.ONE).inverse().plus(Fraction.ONE))
                .limit(8)
                .toList());
        try {
            invert(new Fraction[][] {{Fraction.ONE, Fraction.ONE}, {Fraction.ONE, Fraction.ONE}});
        } catch (ArithmeticException e) {
            System.out.println("Singular: " + e.getMessage());
        }
        toyCipher();
    }
}
