import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

public class SpellChecker {
    private static final Pattern WORD = Pattern.compile("\\b\\p{Alpha}+\\b");

    private static class TrieNode {
        final Map<Character, TrieNode> children = new TreeMap<>();
        int count;
    }

    private final TrieNode root = new TrieNode();

    void learn(String text) {
        WORD.matcher(text).results().map(MatchResult::group).map(String::toLowerCase).forEach(this::insert);
    }

    private void insert(String word) {
        TrieNode node = root;
        for (char letter : word.toCharArray()) {
            node = node.children.computeIfAbsent(letter, key -> new TrieNode());
        }
        node.count++;
    }

    private Optional<TrieNode> find(String prefix) {
        TrieNode node = root;
        for (int i = 0; i < prefix.length() && node != null; i++) {
            node = node.children.get(prefix.charAt(i));
        }
        return Optional.ofNullable(node);
    }

    int frequency(String word) {
        return find(word).map(node -> node.count).orElse(0);
    }

    private static Stream<String> below(TrieNode node, String prefix) {
        Stream<String> own = node.count > 0 ? Stream.of(prefix) : Stream.empty();
        return Stream.concat(own, node.children.entrySet().stream()
                .flatMap(child -> below(child.getValue(), prefix + child.getKey())));
    }

    List<String> complete(String prefix) {
        return find(prefix).map(node -> below(node, prefix).toList()).orElseGet(Collections::emptyList);
    }

    static int distance(String a, String b) {
        int[] previous = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int[] current = new int[b.length() + 1];
            current[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int change = previous[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                current[j] = Math.min(change, Math.min(previous[j], current[j - 1]) + 1);
            }
            previous = current;
        }
        return previous[b.length()];
    }

    String correct(String word) {
        String lower = word.toLowerCase();
        String best = complete("").stream()
                .filter(known -> distance(lower, known) <= 2)
                .min(Comparator.<String>comparingInt(known -> distance(lower, known))
                        .thenComparing(this::frequency, Comparator.reverseOrder()))
                .orElse(lower + "?");
        if (Character.isUpperCase(word.charAt(0))) {
            return Character.toUpperCase(best.charAt(0)) + best.substring(1);
        }
        return best;
    }

    static String signature(String word) {
        return word.chars()
                .sorted()
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    public static void main(String[] args) {
        SpellChecker checker = new SpellChecker();
        checker.learn("""
                Listen to the silent night: the thing that stops at the post \
                is the same thing that spots the stream.""");
        for (String prefix : List.of("th", "s", "q")) {
            System.out.println(prefix + "... " + checker.complete(prefix));
        }
        String draft = "Lisen, teh streem is silnt at nihgt; xylophone!";
        System.out.println(WORD.matcher(draft).replaceAll(m -> Matcher.quoteReplacement(checker.correct(m.group()))));
        Map<String, Set<String>> anagrams = checker.complete("").stream()
                .collect(Collectors.groupingBy(SpellChecker::signature, Collectors.toSet()));
        anagrams.values().removeIf(group -> group.size() < 2);
        System.out.println(anagrams);
        System.out.println(Pattern.compile("[,;!]\\s*").splitAsStream(draft)
                .map(String::length)
                .toList());
    }
}
