package java.util;

import jhorn.internal.Native;

/** What a summary has not kept. A proof must hold for every answer, and one of them is the exact class's. */
final class Guess {
    static final int SLOTS = Integer.MAX_VALUE;

    private Guess() {}

    static boolean flag() { return Native.inputBoolean(); }
    static int below(int bound) { return within(Native.inputInt(), bound); }
    // Two methods, so that a test can tell them apart.
    static int slotToFill() { return within(Native.inputInt(), SLOTS); }
    static int slotToRead() { return within(Native.inputInt(), SLOTS); }

    private static int within(int value, int bound) {
        Native.assume(!(value < 0) && value < bound);
        return value;
    }
}
