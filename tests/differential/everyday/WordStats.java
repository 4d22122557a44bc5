import java.util.*;
import java.util.stream.Collectors;

public class WordStats {
    static final String TEXT = """
            The river ran past the mill, and the miller ran after it.
            "Stop!" said the miller; the river did not stop.
              Level water, noon light: a kayak went by at 12 o'clock.
            """;

    static List<String> words(String text) {
        List<String> result = new ArrayList<>();
        for (String w : text.toLowerCase().split("[^a-z']+")) if (!w.isBlank()) result.add(w);
        return result;
    }

    static boolean palindrome(String s) { return s.length() > 1 && new StringBuilder(s).reverse().toString().equals(s); }

    static String capitalize(String s) { return Character.toUpperCase(s.charAt(0)) + s.substring(1); }

    static String caesar(String s, int shift) {
        StringBuilder out = new StringBuilder();
        for (char c : s.toCharArray()) {
            if (Character.isUpperCase(c)) out.append((char) ('A' + Math.floorMod(c - 'A' + shift, 26)));
            else if (Character.isLowerCase(c)) out.append((char) ('a' + Math.floorMod(c - 'a' + shift, 26)));
            else out.append(c);
        }
        return out.toString();
    }

    static List<String> wrap(List<String> words, int width) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        for (String w : words) {
            if (line.length() + w.length() > width) {
                lines.add(line.toString().stripTrailing());
                line.setLength(0);
            }
            line.append(w).append(' ');
        }
        if (!line.isEmpty()) lines.add(line.deleteCharAt(line.length() - 1).toString());
        return lines;
    }

    static String signature(String w) {
        char[] letters = w.toCharArray();
        Arrays.sort(letters);
        return new String(letters);
    }

    public static void main(String[] args) {
        List<String> words = words(TEXT);
        Map<String, Integer> counts = new HashMap<>();
        for (String w : words) counts.put(w, counts.getOrDefault(w, 0) + 1);
        System.out.println(counts);
        List<Map.Entry<String, Integer>> entries = new ArrayList<>(counts.entrySet());
        entries.sort((a, b) -> b.getValue().equals(a.getValue()) ? a.getKey().compareTo(b.getKey()) : b.getValue() - a.getValue());
        for (var e : entries.subList(0, 4)) System.out.printf("%-8s|%3d|%5.1f%%%n", e.getKey(), e.getValue(), 100.0 * e.getValue() / words.size());
        Set<String> palindromes = words.stream().filter(WordStats::palindrome).collect(Collectors.toCollection(TreeSet::new));
        System.out.println(palindromes);
        TEXT.lines().map(String::strip).map(l -> caesar(l, 13)).forEach(System.out::println);
        wrap(words, 30).forEach(l -> System.out.println(capitalize(l)));
        System.out.println(TEXT.chars().filter(c -> "aeiou".indexOf(c) >= 0).count());
        Map<String, List<String>> anagrams = new TreeMap<>();
        for (String w : "listen silent stop pots tops river".split(" ")) anagrams.computeIfAbsent(signature(w), k -> new ArrayList<>()).add(w);
        anagrams.values().removeIf(group -> group.size() < 2);
        System.out.println(anagrams);
        StringTokenizer tokens = new StringTokenizer("a, b;c", ",; ");
        StringJoiner joined = new StringJoiner("/", "<", ">");
        while (tokens.hasMoreTokens()) joined.add(tokens.nextToken());
        System.out.println(joined);
        System.out.println(Collections.max(words, Comparator.comparing(String::length)) + " " + Collections.frequency(words, "the"));
    }
}
