public class Characters {
    static int properties(char c) {
        boolean[] answers = {Character.isDigit(c), Character.isLetter(c), Character.isLetterOrDigit(c),
                Character.isAlphabetic(c),
            Character.isLowerCase(c), Character.isUpperCase(c), Character.isWhitespace(c), Character.isSpaceChar(c),
            Character.isISOControl(c), Character.isDefined(c), Character.isJavaIdentifierStart(c),
            Character.isJavaIdentifierPart(c), Character.isSurrogate(c), Character.isHighSurrogate(c)};
        int bits = Character.digit(c, 36) + 31 * Character.toLowerCase(c) + 977 * Character.toUpperCase(c);
        for (boolean answer : answers) bits = 2 * bits + (answer ? 1 : 0);
        return bits;
    }

    public static void main(String[] args) {
        int digest = 0;
        // Every character where the rules are written by hand; a sample where they are generated.
        for (int c = 0; c <= Character.MAX_VALUE; c += c < 0x700 || c >= 0x1ff0 && c < 0x2070 ? 1 : 16 - c % 3) {
            digest = 31 * digest + properties((char) c);
            if (c % 64 == 0) System.out.println(c + " " + digest);
        }
        System.out.println(digest);
        for (char c : "09azAZ_ \u00e9".toCharArray()) {
            Show.value(() ->
                    Character.digit(c, 10) + " " + Character.digit(c, 37) + " " + Character.forDigit(c - '0', 16));
            Show.value(() ->
                    (Character.valueOf(c) == Character.valueOf(c)) + " " + Character.valueOf(c).compareTo('a')
                            + Character.hashCode(c));
        }
        Show.value(() ->
                Character.getNumericValue('7') + " " + Character.getNumericValue('z') + " "
                        + Character.getNumericValue('-'));
        Show.value(() ->
                Character.toString(0x1f600) + Character.toChars(65).length + Character.charCount(0x10000)
                        + Character.isLetter(-1));
        Show.kind(() -> Character.toString(-1));
    }
}
