import java.util.*;
import java.util.regex.*;

public class Regexes {
    static final String[] PATTERNS = {"", "a", ",", "\\.", ".", "|", "a|ab|", "a*", "a+?b", "a*+a", "b{2}",
            "[a-c]{1,2}?", "(a|b)+", "(a)(b)?", "(?:ab)*c?",
        "\\d+", "\\D\\w*", "\\s*,\\s*", "\\W", "\\S+", "[^a\\d]", "[]a-]", "[a-z&&[^b]]+", "[\\w.[,]]", "^a", "b$",
                "(?m)^.", "(?m)$", "\\bab?\\b", "\\B.", "\\A|\\z",
        "\\Z", "(?s).b", "(?i)A[B-C]", "(?i:a)b", "(?=b)", "(?<=a|,)", "(?<!a)b(?!c)", "(.)\\1", "(?<first>a+)(x)?",
                "((a)|b)*", "\\Qa.\\E+", "\\p{Alpha}\\P{Lower}",
        "\\p{Punct}|\\x41|\\t", "(a*)(a|b)", "(\\w\\w)+\\w", "*", "a**", "(a", "a)", "[a", "[b-a]", "a{2,1}", "\\",
                "{"};
    static final String[] TEXTS = {"", "a", "aab", "abbc,Ab", ",a, 12.b,,", "ab\r\nb\n"};

    static String search(String regex, String text) {
        Matcher matcher = Pattern.compile(regex).matcher(text);
        String log = matcher.matches() + " " + matcher.lookingAt();
        for (matcher.reset(); matcher.find();) {
            log += " " + matcher.start() + "-" + matcher.end();
            for (int group = 1; group <= matcher.groupCount(); group++) log += "/" + matcher.group(group);
        }
        return log + " " + text.replaceAll(regex, "<$0>") + Arrays.toString(text.split(regex))
                + Arrays.toString(text.split(regex, 2));
    }

    public static void main(String[] args) {
        for (String regex : PATTERNS) {
            for (String text : TEXTS) Show.kind(() -> regex + " " + search(regex, text));
        }
        for (String by : new String[] {"$1$2", "$12", "$3", "\\$\\\\", "\\", "$", "$x", "${n}!"}) {
            Show.value(() -> "abab".replaceFirst("(?<n>a)(x)?", by));
        }
        Matcher matcher = Pattern.compile("(?<n>b)", Pattern.CASE_INSENSITIVE).matcher("aBcb");
        Show.value(() -> matcher.group());
        Show.value(() -> matcher.start());
        Show.value(() -> matcher.find(2) + matcher.group("n") + matcher.start(1));
        Show.value(() -> matcher.group(2));
        Show.value(() -> matcher.group("m"));
        Show.value(() -> matcher.find(9));
        StringBuilder out = new StringBuilder();
        for (matcher.reset(); matcher.find();) matcher.appendReplacement(out, Matcher.quoteReplacement("$"));
        Show.value(() -> matcher.appendTail(out) + " " + matcher.pattern());
        Show.value(() -> "a\\Eb".matches(Pattern.quote("a\\Eb")));
        Show.value(() -> ",a,,".split(",", -1));
        Show.value(() -> "\ud83d\ude00 b".split(" "));
    }
}
