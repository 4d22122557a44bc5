package java.util.random;

import java.util.Random;
import jhorn.internal.Inputs;
import jhorn.internal.Native;

public interface RandomGenerator {
    long nextLong();

    default int nextInt() { return (int) (nextLong() >>> 32); }
    default double nextDouble() { return (nextLong() >>> 11) * 0x1p-53; }

    default int nextInt(int origin, int bound) {
        if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
        if (Random.$drawsInputs(this)) return Inputs.intIn(origin, bound);
        int span = bound - origin;
        int bits = nextInt();
        if ((span & span - 1) == 0) return (bits & span - 1) + origin;
        if (span < 0) {
            while (bits < origin || bits >= bound) bits = nextInt();
            return bits;
        }
        for (bits >>>= 1; bits - bits % span + (span - 1) < 0;) bits = nextInt() >>> 1;
        return bits % span + origin;
    }

    default long nextLong(long bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        return nextLong(0, bound);
    }

    default long nextLong(long origin, long bound) {
        if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
        if (Random.$drawsInputs(this)) return Inputs.longIn(origin, bound);
        long span = bound - origin;
        long bits = nextLong();
        if ((span & span - 1) == 0) return (bits & span - 1) + origin;
        if (span < 0) {
            while (bits < origin || bits >= bound) bits = nextLong();
            return bits;
        }
        for (bits >>>= 1; bits - bits % span + (span - 1) < 0;) bits = nextLong() >>> 1;
        return bits % span + origin;
    }

    default double nextDouble(double bound) {
        if (!(bound > 0 && Double.isFinite(bound))) {
            throw new IllegalArgumentException("bound must be finite and positive");
        }
        return nextDouble(0, bound);
    }

    default double nextDouble(double origin, double bound) {
        if (!(origin < bound && Double.isFinite(bound - origin))) {
            throw Native.unsupported("RandomGenerator.nextDouble has no model for an empty or unbounded range");
        }
        if (Random.$drawsInputs(this)) return Inputs.doubleIn(origin, bound);
        return Math.min(nextDouble() * (bound - origin) + origin, Math.nextDown(bound));
    }
}
