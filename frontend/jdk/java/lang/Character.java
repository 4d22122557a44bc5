package java.lang;

import java.io.Serializable;
import jhorn.internal.Checks;
import jhorn.internal.Native;
import jhorn.internal.Text;
import jhorn.internal.Unicode;

/** ASCII is decided by comparisons, which the provers understand; the rest by tables. */
public final class Character implements Serializable, Comparable<Character> {
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xffff;
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final int MAX_CODE_POINT = 0x10ffff;
    public static final int SIZE = 16;
    public static final int BYTES = 2;

    private static Character[] cache;

    private final char value;

    public Character(char value) { this.value = value; }

    /** See Integer.valueOf. */
    public static Character valueOf(char value) {
        if (!Native.sharesBoxes() || value > 127) return new Character(value);
        if (cache == null) cache = new Character[128];
        Character box = cache[value];
        if (box == null) return cache[value] = new Character(value);
        Native.assume(box.value == value);
        return box;
    }

    public char charValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return value; }
    public boolean equals(Object other) { return other instanceof Character && ((Character) other).value == value; }
    public int compareTo(Character other) { return value - other.value; }

    public static int hashCode(char c) { return c; }
    public static int compare(char x, char y) { return x - y; }
    public static String toString(char c) { return Native.charToString(c); }

    public static String toString(int point) {
        if (isValidCodePoint(point)) return Text.ofPoint(point);
        throw Checks.unworded(new IllegalArgumentException());
    }

    public static char[] toChars(int point) { return toString(point).toCharArray(); }
    public static int charCount(int point) { return point > MAX_VALUE ? 2 : 1; }
    public static boolean isValidCodePoint(int point) { return point >= 0 & point <= MAX_CODE_POINT; }
    public static boolean isBmpCodePoint(int point) { return within(point, 0, MAX_VALUE); }
    public static boolean isSupplementaryCodePoint(int point) { return within(point, 0x10000, MAX_CODE_POINT); }
    public static boolean isSurrogate(char c) { return within(c, 0xd800, 0xdfff); }
    public static boolean isHighSurrogate(char c) { return within(c, 0xd800, 0xdbff); }
    public static boolean isLowSurrogate(char c) { return within(c, 0xdc00, 0xdfff); }
    public static char highSurrogate(int point) { return (char) ((point >>> 10) + 0xd7c0); }
    public static char lowSurrogate(int point) { return (char) ((point & 0x3ff) + 0xdc00); }
    public static int toCodePoint(char high, char low) { return (high - 0xd800) * 0x400 + low - 0xdc00 + 0x10000; }

    public static boolean isDigit(char c) { return isDigit((int) c); }
    public static boolean isLetter(char c) { return isLetter((int) c); }
    public static boolean isLetterOrDigit(char c) { return isLetterOrDigit((int) c); }
    public static boolean isLowerCase(char c) { return isLowerCase((int) c); }
    public static boolean isUpperCase(char c) { return isUpperCase((int) c); }
    public static boolean isWhitespace(char c) { return isWhitespace((int) c); }
    public static boolean isSpaceChar(char c) { return isSpaceChar((int) c); }
    public static boolean isISOControl(char c) { return isISOControl((int) c); }
    public static boolean isDefined(char c) { return isDefined((int) c); }
    public static boolean isJavaIdentifierStart(char c) { return isJavaIdentifierStart((int) c); }
    public static boolean isJavaIdentifierPart(char c) { return isJavaIdentifierPart((int) c); }
    public static char toLowerCase(char c) { return (char) toLowerCase((int) c); }
    public static char toUpperCase(char c) { return (char) toUpperCase((int) c); }
    public static int digit(char c, int radix) { return digit((int) c, radix); }
    public static int getNumericValue(char c) { return getNumericValue((int) c); }

    public static boolean isDigit(int c) { return c < 0x660 ? within(c, '0', '9') : within(Unicode.digit(c), 0, 9); }
    public static boolean isLetter(int c) { return c < 0x80 ? isAsciiLetter(c) : has(c, Unicode.LETTER); }
    public static boolean isLetterOrDigit(int c) { return isLetter(c) || isDigit(c); }
    public static boolean isAlphabetic(int c) { return c < 0x80 ? isAsciiLetter(c) : has(c, Unicode.ALPHABETIC); }
    public static boolean isLowerCase(int c) { return c < 0x80 ? within(c, 'a', 'z') : has(c, Unicode.LOWER_CASE); }
    public static boolean isUpperCase(int c) { return c < 0x80 ? within(c, 'A', 'Z') : has(c, Unicode.UPPER_CASE); }
    public static boolean isDefined(int c) { return c < 0x378 ? c >= 0 : has(c, Unicode.DEFINED); }
    public static boolean isISOControl(int c) { return within(c, 0, 0x1f) | within(c, 0x7f, 0x9f); }
    public static int toLowerCase(int c) { return c >= 0x80 ? Unicode.lower(c) : within(c, 'A', 'Z') ? c + 32 : c; }
    public static int toUpperCase(int c) { return c >= 0x80 ? Unicode.upper(c) : within(c, 'a', 'z') ? c - 32 : c; }

    public static boolean isJavaIdentifierStart(int c) {
        return c < 0x80 ? isAsciiLetter(c) | c == '$' | c == '_' : has(c, Unicode.IDENTIFIER_START);
    }

    public static boolean isJavaIdentifierPart(int c) {
        if (c >= 0x80) return has(c, Unicode.IDENTIFIER_PART);
        return isJavaIdentifierStart(c) | within(c, '0', '9') | isISOControl(c) & !isWhitespace(c);
    }

    public static boolean isSpaceChar(int c) {
        return c == ' ' | c == 0xa0 | c == 0x1680 | within(c, 0x2000, 0x200a) | c == 0x2028 | c == 0x2029
                | c == 0x202f | c == 0x205f | c == 0x3000;
    }

    public static boolean isWhitespace(int c) {
        if (c < 0x1680) return within(c, 9, 13) | within(c, 0x1c, ' ');
        return isSpaceChar(c) & c != 0x2007 & c != 0x202f;
    }

    public static int digit(int c, int radix) {
        int digit;
        if (within(c, '0', '9')) digit = c - '0';
        else if (c >= 0x660) digit = Unicode.digit(c);
        else digit = within(c, 'a', 'z') ? c - 'a' + 10 : within(c, 'A', 'Z') ? c - 'A' + 10 : -1;
        return within(radix, MIN_RADIX, MAX_RADIX) & digit < radix ? digit : -1;
    }

    public static int getNumericValue(int c) {
        if (c >= 0x80) throw Native.unsupported("java.lang.Character.getNumericValue beyond ASCII has no model");
        return digit(c, MAX_RADIX);
    }

    public static char forDigit(int digit, int radix) {
        if (digit < 0 || digit >= radix || !within(radix, MIN_RADIX, MAX_RADIX)) return 0;
        return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10);
    }

    private static boolean within(int c, int first, int last) { return c >= first & c <= last; }
    private static boolean isAsciiLetter(int c) { return within(c, 'a', 'z') | within(c, 'A', 'Z'); }
    private static boolean has(int c, int property) { return (Unicode.properties(c) & property) != 0; }
}
