package jhorn.internal;

/** What Character says beyond ASCII, for the basic plane. */
public final class Unicode {
    // The bits of `properties`.
    public static final int LETTER = 1;
    public static final int ALPHABETIC = 2;
    public static final int LOWER_CASE = 4;
    public static final int UPPER_CASE = 8;
    public static final int DEFINED = 16;
    public static final int IDENTIFIER_START = 32;
    public static final int IDENTIFIER_PART = 64;

    private Unicode() {}

    public static int properties(int c) { return lookUp(UnicodeProperties.RUNS, basic(c)); }
    public static int lower(int c) { return (char) (c + lookUp(UnicodeCases.TO_LOWER, byParity(c))); }
    public static int upper(int c) { return (char) (c + lookUp(UnicodeCases.TO_UPPER, byParity(c))); }

    /** The value of a digit or letter in radix 36, or -1. */
    public static int digit(int c) {
        int first = lookUp(UnicodeDigits.RUNS, basic(c));
        return first == 0 ? -1 : c - first;
    }

    public static String upperText(char c) {
        if (c == '\u00df') return "SS";
        if (lookUp(UnicodeCases.EXPANDS, c) != 0) {
            throw Native.unsupported("the upper case of this letter has no model");
        }
        return Native.charToString((char) upper(c));
    }

    private static int basic(int c) {
        if (c > Character.MAX_VALUE) {
            throw Native.unsupported("the properties of a supplementary character have no model");
        }
        return c;
    }

    /** Cases often alternate, so their tables have all even characters before the odd ones. */
    private static int byParity(int c) { return basic(c) / 2 + c % 2 * 0x8000; }

    /** A table has two chars for each run of keys: its first key and its value. */
    private static int lookUp(String table, int key) {
        int low = 0;
        int high = Native.length(table) / 2;
        while (high - low > 1) {
            int middle = (low + high) / 2;
            if (Native.charAt(table, 2 * middle) <= key) low = middle;
            else high = middle;
        }
        return Native.charAt(table, 2 * low + 1);
    }
}
