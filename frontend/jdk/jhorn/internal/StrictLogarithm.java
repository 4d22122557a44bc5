package jhorn.internal;

/** The logarithm that StrictMath specifies, to the last bit. The C library's may round differently. */
public final class StrictLogarithm {
    private static final double LN2_HIGH = 0x1.62e42feep-1;
    private static final double LN2_LOW = 0x1.a39ef35793c76p-33;

    private StrictLogarithm() {}

    /** For a positive normal number, which is split into 2^k (1 + f) with 1 + f between the roots of 1/2 and 2. */
    public static double of(double x) {
        int top = (int) (Native.doubleToBits(x) >> 32) & 0xfffff;
        int halved = top + 0x95f64 >> 20;
        int k = (int) (Native.doubleToBits(x) >> 52) - 1023 + halved;
        double f = Native.bitsToDouble(Native.doubleToBits(x) - ((long) k << 52)) - 1;
        if ((top + 2 & 0xfffff) < 3) return k * LN2_HIGH - (f * f * (0.5 - 1.0 / 3 * f) - k * LN2_LOW - f);
        double s = f / (2 + f);
        double rest = series(s * s);
        if (top < 0x6147a || top > 0x6b851) return k * LN2_HIGH - (s * (f - rest) - k * LN2_LOW - f);
        double halfSquare = 0.5 * f * f;
        return k * LN2_HIGH - (halfSquare - (s * (halfSquare + rest) + k * LN2_LOW) - f);
    }

    private static double series(double z) {
        double w = z * z;
        double even = w * (0x1.999999997fa04p-2 + w * (0x1.c71c51d8e78afp-3 + w * 0x1.39a09d078c69fp-3));
        double odd = 0x1.2492494229359p-2 + w * (0x1.7466496cb03dep-3 + w * 0x1.2f112df3e5244p-3);
        return z * (0x1.5555555555593p-1 + w * odd) + even;
    }
}
