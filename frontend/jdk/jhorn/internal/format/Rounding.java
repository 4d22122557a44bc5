package jhorn.internal.format;

import jhorn.internal.Native;

/** Rounds a double to decimal places without looking at its last digits, which after a Math function are unsure. */
public final class Rounding {
    private Rounding() {}

    /**
     * How many units of the last place a number that is not negative has. It is -1 if there are very many, or if it
     * lies so near to a half that its digits and the kind of rounding matter.
     */
    public static long units(double size, int places) {
        if (places > 12) return -1;
        double scaled = size;
        for (int i = 0; i < places; i++) scaled *= 10;
        double nearest = Native.rint(scaled);
        return scaled < 1e11 & scaled - nearest < 0.499 & nearest - scaled < 0.499 ? (long) nearest : -1;
    }
}
