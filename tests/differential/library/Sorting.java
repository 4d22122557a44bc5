import java.util.*;

/** A comparator sees each comparison, so the sequence of them must be the JDK's, for an unlawful one too. */
public class Sorting {
    static int trace;

    static void sort(int size, int shape, boolean overflows) {
        Integer[] items = new Integer[size];
        for (int i = 0; i < size; i++) {
            int noise = Show.draw(1 << 30);
            items[i] = switch (shape) {
                case 0 -> noise * 4;
                case 1 -> noise % 5;
                case 2 -> i % 97 * 40_000_000;
                case 3 -> noise % 40 == 0 ? noise : -i * 1000;
                default -> i / 60 % 2 == 0 ? i : i - 200 + noise % 3;
            };
        }
        Show.effect(() -> Arrays.sort(items, (x, y) -> {
            trace = 31 * (31 * trace + x) + y;
            return overflows ? x - y : x.compareTo(y);
        }));
        Show.value(() -> trace + " " + Arrays.hashCode(items));
    }

    static void comparators() {
        List<String> words = Arrays.asList("pear", "fig", "apple", "kiwi", "date");
        List<Comparator<String>> orders = List.of(Comparator.naturalOrder(), Comparator.reverseOrder(),
                Comparator.comparing(String::length),
                Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()),
                Comparator.comparing(s -> s.charAt(1), Collections.reverseOrder()),
                Comparator.<String>comparingLong(s -> s.length() / 4).thenComparingDouble(s -> -s.charAt(0)),
                Comparator.<String>comparingDouble(s -> 0).thenComparing(s -> s.substring(2))
                        .thenComparingInt(String::length),
                Comparator.nullsFirst(Comparator.<String>naturalOrder()).reversed(),
                Comparator.<String>nullsLast(null).thenComparing(Comparator.reverseOrder()));
        for (Comparator<String> order : orders) {
            words.sort(order);
            Show.value(() ->
                    words + Collections.min(words, order) + Collections.max(words, order)
                            + Collections.binarySearch(words, "kiwi", order));
            Show.value(() -> order.compare(null, "abc"));
        }
        Show.value(() -> Comparator.<String>naturalOrder().reversed() == Collections.<String>reverseOrder());
    }

    public static void main(String[] args) {
        for (int size : new int[] {0, 2, 7, 31, 32, 65, 200, 700}) {
            for (int shape = 0; shape < 5; shape++) sort(size, shape, false);
            sort(size, 0, true);
            sort(size, 2, true);
        }
        comparators();
    }
}
