package jhorn.internal;

/** Inputs within a range. A value outside it counts as the lower bound, so that no run of a search is wasted. */
public final class Inputs {
    private Inputs() {}

    public static int intIn(int origin, int bound) {
        int value = Native.inputInt();
        return value >= origin & value < bound ? value : origin;
    }

    public static long longIn(long origin, long bound) {
        long value = Native.inputLong();
        return value >= origin & value < bound ? value : origin;
    }

    public static double doubleIn(double origin, double bound) {
        double value = Native.inputDouble();
        return value > origin & value < bound ? value : origin;
    }

    public static float floatIn(float origin, float bound) {
        float value = Native.inputFloat();
        return value > origin & value < bound ? value : origin;
    }
}
