import java.util.*;

public class StringMethods {
    static final String[] TEXTS = {"", "a", "abcabc", " Hi\tthere \n", "\u00c9t\u00e9\u00df\u2003", "x\ud83d\ude00y"};
    static final String[] PARTS = {null, "", "a", "bc", "ABCABC", "y"};

    static void alone(String s) {
        Show.value(() -> s.length());
        Show.value(() -> s.isEmpty());
        Show.value(() -> s.isBlank());
        Show.value(() -> s.hashCode());
        Show.value(() -> s.toUpperCase());
        Show.value(() -> s.toLowerCase(Locale.UK));
        Show.value(() -> s.toUpperCase(Locale.ROOT));
        Show.value(() -> s.trim() + "|" + s.strip() + "|" + s.stripLeading() + "|" + s.stripTrailing());
        Show.value(() -> Arrays.toString(s.getBytes()));
        Show.value(() -> new String(s.getBytes()));
        Show.value(() -> new String(s.toCharArray()));
        Show.value(() -> s.chars().sum());
        Show.value(() -> s.lines().toList());
        Show.value(() -> s.replace('a', 'b'));
        Show.value(() -> s.indexOf('c') + " " + s.lastIndexOf('c') + " " + s.indexOf(0x1f600) + " " + s.indexOf(-1));
        Show.value(() -> s.contentEquals(new StringBuilder(s)) + " " + s.contentEquals(new StringBuffer("a")));
    }

    static void identities(String s) {
        Show.value(() -> s.substring(0) == s);
        Show.value(() -> s.substring(0, 0) == "");
        Show.value(() -> s.concat("") == s);
        Show.value(() -> "".concat(s) == s);
        Show.value(() -> s.trim() == s);
        Show.value(() -> s.strip() == s);
        Show.value(() -> s.toLowerCase() == s);
        Show.value(() -> s.toUpperCase() == s);
        Show.value(() -> s.replace('q', 'r') == s);
        Show.value(() -> s.replace('a', 'a') == s);
        Show.value(() -> s.replace("q", "rr") == s);
        Show.value(() -> s.replace("a", "a") == s);
        Show.value(() -> s.replace("bc", "bc") == s);
        Show.value(() -> s.replace("", "") == s);
        Show.value(() -> s.replace(s, "") == "");
        Show.value(() -> s.repeat(1) == s);
        Show.value(() -> s.repeat(0) == "");
        Show.value(() -> new String(s) == s);
        Show.value(() -> new String(s).intern() == s);
        Show.value(() -> String.valueOf((Object) s) == s);
        Show.value(() -> String.join("", s) == s);
        Show.value(() -> String.join("", List.of(s)) == s);
        Show.value(() -> new StringBuilder(s).toString() == s);
        Show.value(() -> new StringBuilder(s).substring(0) == s);
        Show.value(() -> String.valueOf(s.toCharArray()) == s);
        Show.value(() -> new String(s.getBytes()) == s);
        Show.value(() -> String.format("%s", s) == s);
        Show.value(() -> s.split("q")[0] == s);
        Show.value(() -> new String(s).trim() == "");
        Show.value(() -> new String(s).strip() == "");
        Show.value(() -> new StringJoiner("").add(s).toString() == s);
    }

    static void withIndex(String s, int i) {
        Show.value(() -> s.charAt(i));
        Show.value(() -> s.codePointAt(i));
        Show.value(() -> s.substring(i));
        Show.value(() -> s.substring(1, i));
        Show.value(() -> s.subSequence(i, 2));
        Show.value(() -> s.repeat(i));
        Show.value(() -> s.codePointCount(0, i));
        Show.value(() ->
                s.indexOf('a', i) + " " + s.lastIndexOf('a', i) + " " + s.indexOf("", i) + " " + s.lastIndexOf("", i));
        Show.value(() ->
                s.startsWith("b", i) + " " + s.regionMatches(i, "cabc", 1, 2) + " "
                        + s.regionMatches(true, 1, "BCA", 0, i));
        Show.value(() -> new String(s.toCharArray(), i, 1));
        Show.value(() -> String.valueOf(s.toCharArray(), 0, i));
        Show.value(() -> new String(new byte[] {65, 66}, 1, i));
        char[] target = {'.', '.', '.'};
        Show.effect(() -> s.getChars(0, i, target, 1));
        Show.value(() -> String.copyValueOf(target));
    }

    static void withPart(String s, String p) {
        Show.value(() -> s.equals(p) + " " + s.equalsIgnoreCase(p));
        Show.value(() -> s.compareTo(p) + " " + s.compareToIgnoreCase(p));
        Show.value(() -> s.contains(p));
        Show.value(() -> s.startsWith(p) + " " + s.endsWith(p));
        Show.value(() -> s.indexOf(p) + " " + s.lastIndexOf(p));
        Show.value(() -> s.concat(p));
        Show.value(() -> s.replace(p, "<>"));
        Show.value(() -> String.join(p, s, null, s));
    }

    static void tokenize(StringTokenizer tokens) {
        Show.value(() -> tokens.countTokens());
        while (tokens.hasMoreElements()) Show.value(tokens::nextElement);
        Show.value(() -> tokens.nextToken());
    }

    public static void main(String[] args) {
        for (String s : TEXTS) {
            alone(s);
            identities(s);
            for (int i : new int[] {-1, 0, 1, 2, 6, 7}) withIndex(s, i);
            for (String p : PARTS) withPart(s, p);
            tokenize(new StringTokenizer(s));
            tokenize(new StringTokenizer(s, "bc", true));
        }
        Show.value(() -> "a\r\nb\rc\n\nd\n".lines().toList());
        Show.value(() -> "\u0130\u00b5\u01c5".toLowerCase() + "\u00b5\u01c5\u00ff".toUpperCase());
        Show.value(() -> String.valueOf(true) == "true");
        Show.value(() -> String.valueOf(0.0) == "0.0");
        Show.value(() -> String.valueOf(Float.NaN) == "NaN");
        Show.value(() -> String.valueOf(1) == "1");
        Show.value(() -> String.valueOf('a') == "a");
        Show.value(() -> String.valueOf(-1 / 0.0) == "-Infinity");
        Show.value(() -> String.valueOf(1.0) == "1.0");
        Show.value(() -> new String() == "");
        Show.value(() -> new String((String) null));
        Show.value(() -> new StringJoiner(",", "[", "]"));
        Show.value(() -> new StringJoiner(",").setEmptyValue("none"));
        Show.value(() -> new StringJoiner(null));
        Show.value(() -> new StringJoiner("").toString() == "");
        Show.value(() ->
                new StringJoiner(",", "<", ">").add("a").add(null)
                        .merge(new StringJoiner("-", "(", ")").add("b").add("c")).length());
        int[] bytes = {0x41, 0x80, 0x90, 0xa0, 0xbf, 0xc0, 0xc3, 0xe0, 0xe2, 0xed, 0xf0, 0xf4, 0xf5};
        for (int round = 0; round < 400; round++) {
            byte[] noise = new byte[5];
            for (int i = 0; i < noise.length; i++) noise[i] = (byte) bytes[Show.draw(i % 4 == 0 ? 13 : 7)];
            Show.value(() -> Arrays.toString(noise) + new String(noise));
        }
        Show.value(() -> new StringTokenizer("a b,c").nextToken(","));
        Show.value(() -> String.CASE_INSENSITIVE_ORDER.compare("aB", "Ac"));
        Show.value(() -> "\ud83d\ude00".toUpperCase() == "\ud83d\ude00");
        Show.value(() -> new StringJoiner("").setEmptyValue("none").toString() == "none");
    }
}
