package java.util;

import java.io.Serializable;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import jhorn.internal.Inputs;
import jhorn.internal.Native;
import jhorn.internal.StrictLogarithm;
import jhorn.internal.stream.Ints;
import jhorn.internal.stream.Sources;

/**
 * With a seed, it follows the generator that the JDK documents. Without one, each draw is an input within its range.
 * A subclass may override `next`, so for it the seed is the input.
 */
public class Random implements RandomGenerator, Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long MASK = (1L << 48) - 1;

    private boolean drawsInputs;
    private long state;
    private boolean hasSpareGaussian;
    private double spareGaussian;

    public Random(long seed) { setSeed(seed); }

    public Random() {
        if (Native.className(Native.classOf(this)).equals("java.util.Random")) drawsInputs = true;
        else setSeed(Native.inputLong());
    }

    public void setSeed(long seed) {
        drawsInputs = false;
        hasSpareGaussian = false;
        state = (seed ^ MULTIPLIER) & MASK;
    }

    protected int next(int bits) {
        state = state * MULTIPLIER + 11 & MASK;
        return (int) (state >>> 48 - bits);
    }

    public int nextInt() { return drawsInputs ? Native.inputInt() : next(32); }
    public long nextLong() { return drawsInputs ? Native.inputLong() : ((long) next(32) << 32) + next(32); }
    public boolean nextBoolean() { return drawsInputs ? Native.inputBoolean() : next(1) != 0; }
    public float nextFloat() { return drawsInputs ? Inputs.floatIn(0, 1) : next(24) * 0x1p-24f; }

    public double nextDouble() {
        return drawsInputs ? Inputs.doubleIn(0, 1) : (((long) next(26) << 27) + next(27)) * 0x1p-53;
    }

    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        if (drawsInputs) return Inputs.intIn(0, bound);
        int bits = next(31);
        if ((bound & bound - 1) == 0) return (int) ((long) bound * bits >> 31);
        while (bits - bits % bound + (bound - 1) < 0) bits = next(31);
        return bits % bound;
    }

    public void nextBytes(byte[] bytes) {
        int word = 0;
        for (int i = 0; i < bytes.length; i++) {
            word = i % 4 == 0 ? nextInt() : word >> 8;
            bytes[i] = (byte) word;
        }
    }

    /** The polar method, which yields two values at a time. */
    public double nextGaussian() {
        if (drawsInputs) throw Native.unsupported("nextGaussian without a seed has no model");
        if (hasSpareGaussian) {
            hasSpareGaussian = false;
            return spareGaussian;
        }
        while (true) {
            double x = 2 * nextDouble() - 1;
            double y = 2 * nextDouble() - 1;
            double square = x * x + y * y;
            if (square >= 1 || square == 0) continue;
            double factor = Math.sqrt(-2 * StrictLogarithm.of(square) / square);
            spareGaussian = y * factor;
            hasSpareGaussian = true;
            return x * factor;
        }
    }

    public IntStream ints(long size, int origin, int bound) {
        if (size < 0) throw new IllegalArgumentException("size must be non-negative");
        if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
        if (Native.isUserObject(this)) throw Native.unsupported("a stream from a subclass of Random has no model");
        if (size != (int) size) throw Native.unsupported("a random stream this long has no model");
        return new Ints(Sources.slice((int) size, 0, (int) size, i -> nextInt(origin, bound)));
    }

    /** Whether a generator's draws are inputs. */
    public static boolean $drawsInputs(RandomGenerator generator) {
        return generator instanceof Random && ((Random) generator).drawsInputs;
    }
}
