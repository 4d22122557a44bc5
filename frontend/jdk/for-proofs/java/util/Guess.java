package java.util;

import jhorn.internal.Native;

/** What a summary has not kept. A proof must hold for every answer, and one of them is the exact class's. */
final class Guess {
    private Guess() {}

    static boolean flag() { return Native.inputBoolean(); }
    static int below(int bound) { return within(Native.inputInt(), bound); }
    // A bag's, each by a method of its own, so that a test can tell them apart.
    static int slotCount() { return within(Native.inputInt(), Integer.MAX_VALUE) + 1; }
    static int slotToFill(int count) { return within(Native.inputInt(), count); }
    static int slotToRead(int count) { return within(Native.inputInt(), count); }

    private static int within(int value, int bound) {
        Native.assume(!(value < 0) && value < bound);
        return value;
    }
}
