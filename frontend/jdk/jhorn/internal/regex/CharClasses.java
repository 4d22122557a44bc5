package jhorn.internal.regex;

import java.util.function.IntPredicate;

/** The classes of characters that have a name. */
final class CharClasses {
    private CharClasses() {}

    static IntPredicate range(int first, int last, boolean ignoreCase) {
        return c -> within(c, first, last) || ignoreCase && isLetter(c) && within(c ^ 32, first, last);
    }

    /** The class of `\d` and the like, or null. */
    static IntPredicate ofEscape(char letter) {
        if (letter == 'd') return c -> isDigit(c);
        if (letter == 'w') return c -> isWord(c);
        if (letter == 's') return c -> isSpace(c);
        return letter == 'D' || letter == 'W' || letter == 'S' ? ofEscape((char) (letter + 32)).negate() : null;
    }

    /** The class of `\p{name}`, or null. */
    static IntPredicate named(String name) {
        if (name.equals("Lower")) return c -> within(c, 'a', 'z');
        if (name.equals("Upper")) return c -> within(c, 'A', 'Z');
        if (name.equals("Alpha")) return c -> isLetter(c);
        if (name.equals("Digit")) return c -> isDigit(c);
        if (name.equals("Alnum")) return c -> isLetter(c) || isDigit(c);
        if (name.equals("Punct")) return c -> within(c, '!', '~') && !isLetter(c) && !isDigit(c);
        if (name.equals("Space")) return c -> isSpace(c);
        if (name.equals("ASCII")) return c -> c < 0x80;
        return name.equals("L") ? c -> Character.isLetter(c) : null;
    }

    static boolean isWord(int c) { return isLetter(c) | isDigit(c) | c == '_'; }
    static boolean isLetter(int c) { return within(c, 'a', 'z') | within(c, 'A', 'Z'); }
    static boolean isDigit(int c) { return within(c, '0', '9'); }

    private static boolean isSpace(int c) { return c == ' ' | within(c, 9, 13); }
    private static boolean within(int c, int first, int last) { return c >= first & c <= last; }
}
