package java.lang;

import jhorn.internal.Inputs;
import jhorn.internal.Native;

public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;
    public static final double TAU = 2 * PI;

    private Math() {}

    public static int abs(int x) { return x < 0 ? -x : x; }
    public static long abs(long x) { return x < 0 ? -x : x; }
    public static float abs(float x) { return x <= 0 ? 0 - x : x; }
    public static double abs(double x) { return x <= 0 ? 0 - x : x; }
    public static int min(int x, int y) { return x <= y ? x : y; }
    public static long min(long x, long y) { return x <= y ? x : y; }
    public static int max(int x, int y) { return x >= y ? x : y; }
    public static long max(long x, long y) { return x >= y ? x : y; }
    public static float min(float x, float y) { return (float) min((double) x, (double) y); }
    public static float max(float x, float y) { return (float) max((double) x, (double) y); }

    // A sum is NaN if either is, and of two zeros it is negative only if both are.
    public static double max(double x, double y) { return x > y ? x : y > x ? y : x == y & x != 0 ? x : x + y; }
    public static double min(double x, double y) { return x < y ? x : y < x ? y : x == y & x != 0 ? x : -(-x - y); }

    public static int clamp(long x, int min, int max) { return (int) clamp(x, (long) min, (long) max); }

    public static long clamp(long x, long min, long max) {
        if (min > max) throw new IllegalArgumentException(min + " > " + max);
        return min(max, max(x, min));
    }

    public static double clamp(double x, double min, double max) {
        if (min != min) throw new IllegalArgumentException("min is NaN");
        if (max != max) throw new IllegalArgumentException("max is NaN");
        if (Double.compare(min, max) > 0) throw new IllegalArgumentException(min + " > " + max);
        return min(max, max(x, min));
    }

    public static double sqrt(double x) { return Native.sqrt(x); }
    public static double floor(double x) { return Native.floor(x); }
    public static double ceil(double x) { return Native.ceil(x); }
    public static double rint(double x) { return Native.rint(x); }
    public static double sin(double x) { return Native.sin(x); }
    public static double cos(double x) { return Native.cos(x); }
    public static double tan(double x) { return Native.tan(x); }
    public static double asin(double x) { return Native.asin(x); }
    public static double acos(double x) { return Native.acos(x); }
    public static double atan(double x) { return Native.atan(x); }
    public static double atan2(double y, double x) { return Native.atan2(y, x); }
    public static double sinh(double x) { return Native.sinh(x); }
    public static double cosh(double x) { return Native.cosh(x); }
    public static double tanh(double x) { return Native.tanh(x); }
    public static double exp(double x) { return Native.exp(x); }
    public static double expm1(double x) { return Native.expm1(x); }
    public static double log(double x) { return Native.log(x); }
    public static double log10(double x) { return Native.log10(x); }
    public static double log1p(double x) { return Native.log1p(x); }
    public static double pow(double x, double y) { return Native.pow(x, y); }
    public static double cbrt(double x) { return Native.cbrt(x); }
    public static double hypot(double x, double y) { return Native.hypot(x, y); }
    public static double toRadians(double degrees) { return degrees * (PI / 180); }
    public static double toDegrees(double radians) { return radians * (180 / PI); }
    public static double random() { return Inputs.doubleIn(0, 1); }

    public static int round(float x) { return (int) roundHalfUp(x); }
    public static long round(double x) { return (long) roundHalfUp(x); }
    public static float signum(float x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
    public static double signum(double x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
    public static float copySign(float x, float sign) { return (float) copySign((double) x, (double) sign); }
    public static int getExponent(float x) { return (Native.floatToBits(x) >> 23 & 0xff) - 127; }
    public static int getExponent(double x) { return (int) (Native.doubleToBits(x) >> 52 & 0x7ff) - 1023; }
    public static float nextDown(float x) { return -nextUp(-x); }
    public static double nextDown(double x) { return -nextUp(-x); }

    public static double copySign(double x, double sign) {
        return Double.doubleToRawLongBits(sign) < 0 ? -abs(x) : abs(x);
    }

    public static float nextUp(float x) {
        if (!(x < Float.POSITIVE_INFINITY)) return x;
        return Native.bitsToFloat(Native.floatToBits(x + 0) + (x >= 0 ? 1 : -1));
    }

    public static double nextUp(double x) {
        if (!(x < Double.POSITIVE_INFINITY)) return x;
        return Native.bitsToDouble(Native.doubleToBits(x + 0) + (x >= 0 ? 1 : -1));
    }

    public static float ulp(float x) {
        float size = abs(x);
        return size < Float.MAX_VALUE ? nextUp(size) - size : size == Float.MAX_VALUE ? size - nextDown(size) : size;
    }

    public static double ulp(double x) {
        double size = abs(x);
        return size < Double.MAX_VALUE ? nextUp(size) - size : size == Double.MAX_VALUE ? size - nextDown(size) : size;
    }

    public static int floorDiv(int x, int y) { return roundsUp(x % y, y) ? x / y - 1 : x / y; }
    public static long floorDiv(long x, int y) { return floorDiv(x, (long) y); }
    public static long floorDiv(long x, long y) { return roundsUp(x % y, y) ? x / y - 1 : x / y; }
    public static int floorMod(long x, int y) { return (int) floorMod(x, (long) y); }

    public static int floorMod(int x, int y) {
        int remainder = x % y;
        return roundsUp(remainder, y) ? remainder + y : remainder;
    }

    public static long floorMod(long x, long y) {
        long remainder = x % y;
        return roundsUp(remainder, y) ? remainder + y : remainder;
    }

    public static int ceilDiv(int x, int y) { return x % y == 0 ? x / y : floorDiv(x, y) + 1; }
    public static long ceilDiv(long x, int y) { return ceilDiv(x, (long) y); }
    public static long ceilDiv(long x, long y) { return x % y == 0 ? x / y : floorDiv(x, y) + 1; }

    public static int addExact(int x, int y) { return toIntExact((long) x + y); }
    public static int subtractExact(int x, int y) { return toIntExact((long) x - y); }
    public static int multiplyExact(int x, int y) { return toIntExact((long) x * y); }
    public static int incrementExact(int x) { return addExact(x, 1); }
    public static int decrementExact(int x) { return subtractExact(x, 1); }
    public static int negateExact(int x) { return subtractExact(0, x); }
    public static long incrementExact(long x) { return addExact(x, 1L); }
    public static long decrementExact(long x) { return subtractExact(x, 1L); }
    public static long negateExact(long x) { return subtractExact(0L, x); }
    public static long multiplyExact(long x, int y) { return multiplyExact(x, (long) y); }

    public static int toIntExact(long x) {
        if (x < Integer.MIN_VALUE || x > Integer.MAX_VALUE) throw new ArithmeticException("integer overflow");
        return (int) x;
    }

    public static long addExact(long x, long y) {
        checkLong(y > 0 ? x <= Long.MAX_VALUE - y : x >= Long.MIN_VALUE - y);
        return x + y;
    }

    public static long subtractExact(long x, long y) {
        checkLong(y > 0 ? x >= Long.MIN_VALUE + y : x <= Long.MAX_VALUE + y);
        return x - y;
    }

    public static long multiplyExact(long x, long y) {
        checkLong(y == -1 ? x != Long.MIN_VALUE : y == 0 || x * y / y == x);
        return x * y;
    }

    public static int absExact(int x) {
        if (x != Integer.MIN_VALUE) return abs(x);
        throw new ArithmeticException("Overflow to represent absolute value of Integer.MIN_VALUE");
    }

    public static long absExact(long x) {
        if (x != Long.MIN_VALUE) return abs(x);
        throw new ArithmeticException("Overflow to represent absolute value of Long.MIN_VALUE");
    }

    private static void checkLong(boolean fits) {
        if (!fits) throw new ArithmeticException("long overflow");
    }

    /** Whether the division that left this remainder had a negative quotient, which Java rounds up. */
    private static boolean roundsUp(long remainder, long divisor) {
        return divisor > 0 ? remainder < 0 : remainder > 0;
    }

    /** Adding one half first would round twice. */
    private static double roundHalfUp(double x) {
        double below = Native.floor(x);
        return x - below >= 0.5 ? below + 1 : below;
    }
}
