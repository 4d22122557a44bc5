package java.util;

import jhorn.internal.Native;

/** Shell's sort. Equal numbers cannot be told apart, so any algorithm gives the JDK's result. */
final class NumberSorter {
    private NumberSorter() {}

    static void sort(int[] items, int from, int to) {
        for (int gap = firstGap(to - from); gap > 0; gap /= 3) {
            for (int i = from + gap; i < to; i++) {
                int item = items[i];
                int hole = i;
                for (; hole - gap >= from && items[hole - gap] > item; hole -= gap) items[hole] = items[hole - gap];
                items[hole] = item;
            }
        }
    }

    static void sort(long[] items, int from, int to) {
        for (int gap = firstGap(to - from); gap > 0; gap /= 3) {
            for (int i = from + gap; i < to; i++) {
                long item = items[i];
                int hole = i;
                for (; hole - gap >= from && items[hole - gap] > item; hole -= gap) items[hole] = items[hole - gap];
                items[hole] = item;
            }
        }
    }

    /** Orders as Double.compare does. */
    static long key(double value) { return mirror(Native.doubleToBits(value)); }
    static double value(long key) { return Native.bitsToDouble(mirror(key)); }

    private static long mirror(long bits) { return bits < 0 ? bits ^ Long.MAX_VALUE : bits; }

    private static int firstGap(int size) {
        int gap = 1;
        while (gap < size / 9) gap = 3 * gap + 1;
        return gap;
    }
}
