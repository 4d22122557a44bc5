package java.math;

import jhorn.internal.Native;

/** The test of Miller and Rabin. With the first twelve primes as bases, it is exact below 2^78. */
final class Primes {
    private static final int[] BASES = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

    private Primes() {}

    /** For a number from 2 on. */
    static boolean includes(BigInteger number) {
        if (number.bitLength() > 78) throw Native.unsupported("a prime this large has no model");
        for (int small : BASES) {
            BigInteger base = BigInteger.valueOf(small);
            if (number.equals(base)) return true;
            if (number.remainder(base).signum() == 0 || isWitness(base, number)) return false;
        }
        return true;
    }

    private static boolean isWitness(BigInteger base, BigInteger number) {
        BigInteger minusOne = number.subtract(BigInteger.ONE);
        BigInteger odd = minusOne;
        int twos = 0;
        for (; odd.intValue() % 2 == 0; twos++) odd = odd.divide(BigInteger.TWO);
        BigInteger power = base.modPow(odd, number);
        if (power.equals(BigInteger.ONE)) return false;
        for (; twos > 0 && !power.equals(minusOne); twos--) power = power.multiply(power).mod(number);
        return twos == 0;
    }
}
