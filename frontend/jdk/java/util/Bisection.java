package java.util;

import java.util.function.IntUnaryOperator;

final class Bisection {
    private Bisection() {}

    /** As binarySearch documents. `against` compares the element at an index with the key. */
    static int search(int from, int to, IntUnaryOperator against) {
        int low = from;
        int high = to - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            int sign = against.applyAsInt(middle);
            if (sign == 0) return middle;
            if (sign < 0) low = middle + 1;
            else high = middle - 1;
        }
        return -low - 1;
    }
}
