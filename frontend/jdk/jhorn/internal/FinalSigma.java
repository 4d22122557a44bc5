package jhorn.internal;

/** A capital sigma has a lower case of its own where it is the last, but not the first, cased letter of a word. */
final class FinalSigma {
    // The roles of a character in a word. Punctuation may stand alone between certain neighbours.
    private static final int OTHER = 0;
    private static final int LETTER = 1;
    private static final int DIGIT = 2;
    private static final int MARK = 3;
    private static final int IGNORED = 4;
    private static final int BETWEEN_LETTERS = 5;
    private static final int BETWEEN_DIGITS = 6;
    private static final int BETWEEN_ALIKE = 7;
    private static final int BEFORE_DIGIT = 8;
    /** Added to a role. */
    private static final int CASED = 16;

    private FinalSigma() {}

    static boolean isAt(String text, int index) { return meetsCased(text, index, -1) && !meetsCased(text, index, 1); }

    /** Walks from the sigma to one end of its word. */
    private static boolean meetsCased(String text, int sigma, int step) {
        int last = LETTER;
        int punctuation = OTHER;
        int marks = 0;
        for (int i = sigma + step; i >= 0 && i < text.length(); i += step) {
            if (endsPair(text, i) && (step > 0 || !isFirst(text, --i) && marks < CASED)) return false;
            int traits = Unicode.lookUp(UnicodeWords.RUNS, Text.pointAt(text, i));
            int role = traits % CASED;
            if (role == OTHER) return false;
            if (role == MARK) {
                // A mark belongs to the letter or digit before it.
                if (step > 0 && (punctuation != OTHER || traits >= CASED)) return punctuation == OTHER;
                marks = step > 0 ? 0 : Math.max(marks, traits);
            } else if (role == LETTER || role == DIGIT) {
                if (!(step > 0 ? joins(last, punctuation, role) : joins(role, punctuation, last))) return false;
                if (traits >= CASED || marks >= CASED) return true;
                last = role;
                punctuation = OTHER;
                marks = 0;
            } else if (role != IGNORED) {
                if (punctuation != OTHER || marks != 0) return false;
                punctuation = role;
            }
        }
        return false;
    }

    // The JDK sees the end of a word after any surrogate pair that is not first. To it, U+FFFF is the edge of the text.
    private static boolean endsPair(String text, int i) { return i > 0 && Text.pointAt(text, i - 1) > 0xffff; }
    private static boolean isFirst(String text, int i) { return i == 0 || Native.charAt(text, i - 1) == 0xffff; }

    private static boolean joins(int left, int punctuation, int right) {
        if (punctuation == OTHER) return true;
        if (punctuation == BEFORE_DIGIT) return left == LETTER && right == DIGIT;
        return left == right && punctuation != (left == LETTER ? BETWEEN_DIGITS : BETWEEN_LETTERS);
    }
}
