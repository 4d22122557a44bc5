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

    /** Texts of sigmas, of what may join or part words, and of letters whose case takes more than one char. */
    static void changeCases() {
        int[] points = {0x3a3, 0x3a3, 0x3a3, 'a', 'A', 0x5d0, '1', 0x2160, 0x301, 0x345, 0x200d, 0xad, '-', ',', '.',
            0x964, ' ', 0x4e00, 0x24b6, 0xffff, 0xd801, 0xdc00, 0x10400, 0x10428, 0x10000, 0x1d7ce, 0xdf, 0x130,
            0xfb03};
        java.util.Random random = new java.util.Random(1);
        String previous = "";
        for (int round = 0; round < 1500; round++) {
            StringBuilder built = new StringBuilder();
            for (int i = random.nextInt(6); i >= 0; i--) built.appendCodePoint(points[random.nextInt(points.length)]);
            String text = built.toString();
            String lower = text.toLowerCase();
            String upper = text.toUpperCase();
            System.out.println(lower.hashCode() + " " + upper.hashCode() + " " + (lower == text) + (upper == text)
                    + text.compareToIgnoreCase(lower) + " " + text.compareToIgnoreCase(previous));
            previous = text;
        }
    }

    public static void main(String[] args) {
        int digest = 0;
        // Every character where the rules are written by hand; a sample where they are generated.
        for (int c = 0; c <= Character.MAX_VALUE; c += c < 0x700 || c >= 0x1ff0 && c < 0x2070 ? 1 : 16 - c % 3) {
            digest = 31 * digest + properties((char) c);
            if (c % 64 == 0) System.out.println(c + " " + digest);
        }
        System.out.println(digest);
        for (int point = 0x10000; point <= 0x110010; point += point < 0x1f000 ? 37 : 9973) {
            digest = 31 * digest + Character.toLowerCase(point) + 7 * Character.toUpperCase(point)
                    + Character.digit(point, 36) + (Character.isLetter(point) ? 64 : 0)
                    + (Character.isDefined(point) ? 128 : 0);
        }
        System.out.println(digest);
        changeCases();
        for (String text : new String[] {"", "ab\u00e9", "a\ud801\udc00\ud801b\udc00"}) {
            System.out.println(text.codePoints().mapToObj(point -> point + " " + Character.isBmpCodePoint(point)
                    + Character.isSupplementaryCodePoint(point)).toList());
        }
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
