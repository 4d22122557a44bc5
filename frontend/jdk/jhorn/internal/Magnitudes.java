package jhorn.internal;

import java.util.Arrays;

/** Natural numbers as digits to the base of a billion, the lowest first and without leading zeros. */
public final class Magnitudes {
    public static final int BASE = 1_000_000_000;
    private static final int WIDTH = 9;

    private Magnitudes() {}

    /** Without its sign. */
    public static int[] of(long value) {
        return trimmed(new int[] {(int) Math.abs(value % BASE), (int) Math.abs(value / BASE % BASE),
            (int) Math.abs(value / BASE / BASE)});
    }

    /** The text holds only the digits 0 to 9. */
    public static int[] parse(String text) {
        int[] digits = new int[text.length() / WIDTH + 1];
        for (int i = 0; i < text.length(); i++) {
            int place = (text.length() - 1 - i) / WIDTH;
            digits[place] = 10 * digits[place] + text.charAt(i) - '0';
        }
        return trimmed(digits);
    }

    public static String text(int[] x) {
        String text = Native.longToString(digit(x, x.length - 1));
        for (int i = x.length - 2; i >= 0; i--) text += Native.longToString(BASE + x[i]).substring(1);
        return text;
    }

    public static int compare(int[] x, int[] y) {
        int at = Math.max(x.length, y.length) - 1;
        while (at > 0 && digit(x, at) == digit(y, at)) at--;
        return Integer.compare(digit(x, at), digit(y, at));
    }

    /** x + sign * y, which must not be negative. */
    public static int[] add(int[] x, int sign, int[] y) {
        int[] sum = new int[Math.max(x.length, y.length) + 1];
        int carry = 0;
        for (int i = 0; i < sum.length; i++) {
            int column = digit(x, i) + sign * digit(y, i) + carry;
            carry = column < 0 ? -1 : column / BASE;
            sum[i] = column - carry * BASE;
        }
        return trimmed(sum);
    }

    public static int[] multiply(int[] x, int[] y) {
        int[] product = new int[x.length + y.length];
        for (int i = 0; i < x.length; i++) {
            long carry = 0;
            for (int j = 0; j <= y.length; j++) {
                carry += (long) x[i] * digit(y, j) + product[i + j];
                product[i + j] = (int) (carry % BASE);
                carry /= BASE;
            }
        }
        return trimmed(product);
    }

    /** The quotient and the remainder. */
    public static int[][] divide(int[] x, int[] y) {
        int[] quotient = new int[x.length];
        int[] rest = new int[0];
        for (int i = x.length - 1; i >= 0; i--) {
            int[] shifted = new int[rest.length + 1];
            System.arraycopy(rest, 0, shifted, 1, rest.length);
            shifted[0] = x[i];
            rest = trimmed(shifted);
            quotient[i] = timesIn(rest, y);
            rest = add(rest, -1, multiply(of(quotient[i]), y));
        }
        return new int[][] {trimmed(quotient), rest};
    }

    /** A quotient of one digit, by bisection between the bounds that the leading digits give. */
    private static int timesIn(int[] x, int[] y) {
        long head = (long) digit(x, y.length) * BASE + digit(x, y.length - 1);
        int high = (int) Math.min(BASE - 1, head / y[y.length - 1]);
        int low = y.length == 1 ? high : (int) (head / (y[y.length - 1] + 1));
        while (low < high) {
            int middle = high - (high - low) / 2;
            if (compare(multiply(of(middle), y), x) <= 0) low = middle;
            else high = middle - 1;
        }
        return low;
    }

    private static int digit(int[] x, int at) { return at >= 0 && at < x.length ? x[at] : 0; }

    private static int[] trimmed(int[] x) {
        int length = x.length;
        while (length > 0 && x[length - 1] == 0) length--;
        return length == x.length ? x : Arrays.copyOf(x, length);
    }
}
