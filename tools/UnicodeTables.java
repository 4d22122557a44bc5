import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.IntUnaryOperator;

/**
 * Writes the tables of jhorn.internal.Unicode by asking the JVM about each character.
 * Usage: ./dev exec java tools/UnicodeTables.java frontend/jdk/jhorn/internal
 */
public final class UnicodeTables {
    // As in jhorn.internal.FinalSigma.
    private static final int OTHER = 0;
    private static final int LETTER = 1;
    private static final int DIGIT = 2;
    private static final int MARK = 3;
    private static final int IGNORED = 4;
    private static final int BETWEEN_LETTERS = 5;
    private static final int BETWEEN_DIGITS = 6;
    private static final int BETWEEN_ALIKE = 7;
    private static final int BEFORE_DIGIT = 8;
    private static final int CASED = 16;

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        write(folder, "UnicodeProperties", table("RUNS", UnicodeTables::properties));
        write(folder, "UnicodeDigits",
                table("RUNS", c -> c < 0x80 || Character.digit(c, 36) < 0 ? 0 : c - Character.digit(c, 36)));
        StringBuilder expansions = new StringBuilder("\0");
        write(folder, "UnicodeCases",
                table("TO_LOWER", key -> Character.toLowerCase(fromParity(key)) - fromParity(key))
                + table("TO_UPPER", key -> Character.toUpperCase(fromParity(key)) - fromParity(key))
                + table("EXPANDS", c -> c > Character.MAX_VALUE ? 0 : noteExpansion((char) c, expansions))
                + constant("EXPANSIONS", expansions));
        write(folder, "UnicodeWords", table("RUNS", c -> roleInWord(c) + (isCased(c) ? CASED : 0)));
    }

    private static int fromParity(int key) { return key & ~0xffff | key % 0x8000 * 2 + (key & 0xffff) / 0x8000; }

    /** Where the length and the text of an upper case of several chars begin; 0 if it has one char. */
    private static int noteExpansion(char c, StringBuilder expansions) {
        String upper = String.valueOf(c).toUpperCase(Locale.ROOT);
        if (upper.length() == 1) return 0;
        int start = expansions.length();
        expansions.append((char) upper.length()).append(upper);
        return start;
    }

    /** Whether a sigma counts it as a letter with a case. Only one that is part of a word matters. */
    private static boolean isCased(int c) {
        int type = Character.getType(c);
        if (type == Character.UPPERCASE_LETTER || type == Character.LOWERCASE_LETTER) return true;
        return c <= Character.MAX_VALUE && (Character.isLowerCase(c) || Character.isUpperCase(c)
                || Character.isTitleCase(c)) && joins("\u05d0", c, "");
    }

    /** One of the roles that jhorn.internal.FinalSigma lists, found by putting the character between others. */
    private static int roleInWord(int c) {
        int type = Character.getType(c);
        if (type == Character.UNASSIGNED || type == Character.PRIVATE_USE) return OTHER;
        if (c > Character.MAX_VALUE) {
            if (type == Character.DASH_PUNCTUATION) return BETWEEN_LETTERS;
            return joins("a", c, "\u0345") ? roleOfType(type) : OTHER;
        }
        if (!joins("a", c, "")) {
            if (joins("a1", c, "1")) return BETWEEN_DIGITS;
            return joins("a", c, "1") ? BEFORE_DIGIT : OTHER;
        }
        if (!joins("a1", c, "")) return joins("a1", c, "1") ? BETWEEN_ALIKE : BETWEEN_LETTERS;
        return roleOfType(type);
    }

    private static int roleOfType(int type) {
        return switch (type) {
            case Character.FORMAT -> IGNORED;
            case Character.NON_SPACING_MARK, Character.ENCLOSING_MARK -> MARK;
            case Character.DECIMAL_DIGIT_NUMBER, Character.LETTER_NUMBER, Character.OTHER_NUMBER -> DIGIT;
            default -> LETTER;
        };
    }

    private static boolean joins(String before, int c, String after) {
        return (before + Character.toString(c) + after + "\u03a3").toLowerCase(Locale.ROOT).endsWith("\u03c2");
    }

    private static int properties(int c) {
        boolean[] bits = {Character.isLetter(c), Character.isAlphabetic(c), Character.isLowerCase(c),
            Character.isUpperCase(c), Character.isDefined(c), Character.isJavaIdentifierStart(c),
            Character.isJavaIdentifierPart(c)};
        int properties = 0;
        for (int i = 0; i < bits.length; i++) properties |= bits[i] ? 1 << i : 0;
        return properties;
    }

    /** Laid out as Unicode.lookUp reads it. */
    private static String table(String name, IntUnaryOperator value) {
        StringBuilder starts = new StringBuilder();
        StringBuilder runs = new StringBuilder();
        int previous = 0;
        for (int key = 0; key <= Character.MAX_CODE_POINT; key++) {
            int current = value.applyAsInt(key);
            if ((char) key == 0) starts.append((char) (runs.length() / 2));
            if ((char) key == 0 || current != previous) runs.append((char) key).append((char) current);
            previous = current;
        }
        return constant(name, starts.append((char) (runs.length() / 2)).append(runs));
    }

    private static String constant(String name, CharSequence value) {
        StringBuilder text = new StringBuilder("    static final String " + name + " = \"\"");
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < value.length(); i++) {
            line.append(escape(value.charAt(i)));
            if (line.length() > 98 || i == value.length() - 1) {
                text.append("\n            + \"").append(line).append('"');
                line.setLength(0);
            }
        }
        return text + ";\n";
    }

    /** The compiler would read the Unicode escape of a quote or line break as that character itself. */
    private static String escape(int c) { return c < 0x100 ? "\\%o".formatted(c) : "\\" + "u%04x".formatted(c); }

    private static void write(Path folder, String name, String tables) throws IOException {
        Files.writeString(folder.resolve(name + ".java"), "package jhorn.internal;\n\n"
                + "/** Generated by tools/UnicodeTables.java. */\nfinal class " + name + " {\n" + tables + "}\n");
    }
}
