package jhorn.internal;

/** What Character says beyond ASCII. */
public final class Unicode {
    // The bits of `properties`.
    public static final int LETTER = 1;
    public static final int ALPHABETIC = 2;
    public static final int LOWER_CASE = 4;
    public static final int UPPER_CASE = 8;
    public static final int DEFINED = 16;
    public static final int IDENTIFIER_START = 32;
    public static final int IDENTIFIER_PART = 64;

    private static final int HEADER = 18;

    private Unicode() {}

    public static int properties(int c) { return lookUp(UnicodeProperties.RUNS, c); }
    public static int lower(int c) { return shifted(c, UnicodeCases.TO_LOWER); }
    public static int upper(int c) { return shifted(c, UnicodeCases.TO_UPPER); }

    /** The value of a digit or letter in radix 36, or -1. */
    public static int digit(int c) {
        int first = lookUp(UnicodeDigits.RUNS, c);
        return first == 0 ? -1 : (char) (c - first);
    }

    /** The upper case of some letters is several. */
    public static String upperText(int c) {
        int start = lookUp(UnicodeCases.EXPANDS, c);
        if (start == 0) return Text.ofPoint(upper(c));
        int length = Native.charAt(UnicodeCases.EXPANSIONS, start);
        return Native.substring(UnicodeCases.EXPANSIONS, start + 1, start + 1 + length);
    }

    /**
     * A table begins with the number of the first run of each of the 17 planes, and that of all runs. Then it has two
     * chars for each run of keys: its first key within the plane, and its value.
     */
    static int lookUp(String table, int key) {
        if (key > Character.MAX_CODE_POINT) return 0;
        int low = Native.charAt(table, key >> 16);
        int high = Native.charAt(table, (key >> 16) + 1);
        while (high - low > 1) {
            int middle = (low + high) / 2;
            if (Native.charAt(table, HEADER + 2 * middle) <= (char) key) low = middle;
            else high = middle;
        }
        return Native.charAt(table, HEADER + 2 * low + 1);
    }

    /** Cases often alternate, so within a plane their tables have all even characters before the odd ones. */
    private static int shifted(int c, String table) {
        int plane = c - (char) c;
        return plane + (char) (c + lookUp(table, plane + (char) c / 2 + c % 2 * 0x8000));
    }
}
