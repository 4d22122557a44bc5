import java.util.*;
import java.util.function.Supplier;
import java.util.stream.*;

public class InterviewPractice {
    static class LruCache<K, V> extends LinkedHashMap<K, V> {
        private final int capacity;

        LruCache(int capacity) {
            super(16, 0.75f, true);
            this.capacity = capacity;
        }

        @Override
        protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
            return size() > capacity;
        }
    }

    static int[][] mergeIntervals(int[][] intervals) {
        Arrays.sort(intervals, (a, b) -> Integer.compare(a[0], b[0]));
        LinkedList<int[]> merged = new LinkedList<>();
        for (int[] interval : intervals) {
            if (merged.isEmpty() || merged.getLast()[1] < interval[0]) {
                merged.add(interval);
            } else {
                merged.getLast()[1] = Math.max(merged.getLast()[1], interval[1]);
            }
        }
        return merged.toArray(new int[0][]);
    }

    static List<Double> runningMedian(int... values) {
        PriorityQueue<Integer> low = new PriorityQueue<>(Collections.reverseOrder());
        PriorityQueue<Integer> high = new PriorityQueue<>();
        List<Double> medians = new ArrayList<>();
        for (int value : values) {
            low.offer(value);
            high.offer(low.poll());
            if (high.size() > low.size()) {
                low.offer(high.poll());
            }
            medians.add(low.size() > high.size() ? low.peek() : (low.peek() + high.peek()) / 2.0);
        }
        return medians;
    }

    static int longestIncreasing(int[] values) {
        int[] tails = new int[values.length];
        int length = 0;
        for (int value : values) {
            int found = Arrays.binarySearch(tails, 0, length, value);
            int index = found < 0 ? -found - 1 : found;
            tails[index] = value;
            length = Math.max(length, index + 1);
        }
        return length;
    }

    static void permute(List<Character> letters, int from, Set<String> result) {
        if (from == letters.size()) {
            result.add(letters.stream().map(String::valueOf).collect(Collectors.joining()));
        }
        for (int i = from; i < letters.size(); i++) {
            Collections.swap(letters, from, i);
            permute(letters, from + 1, result);
            Collections.swap(letters, from, i);
        }
    }

    static String largestNumber(int... values) {
        return IntStream.of(values)
                .mapToObj(Integer::toString)
                .sorted((a, b) -> (b + a).compareTo(a + b))
                .reduce("", String::concat);
    }

    static void check(String name, Object expected, Supplier<?> solution) {
        Object actual = solution.get();
        System.out.printf("%-12s %-5b %s%n",
                name,
                Objects.deepEquals(expected, actual),
                actual instanceof Object[] rows ? Arrays.deepToString(rows) : actual);
    }

    public static void main(String[] args) {
        check("intervals", new int[][] {{1, 6}, {8, 9}}, () -> mergeIntervals(new int[][] {{8, 9}, {1, 3}, {2, 6}}));
        check("median", List.of(5.0, 10.0, 5.0, 4.0), () -> runningMedian(5, 15, 1, 3));
        check("increasing", 4, () -> longestIncreasing(new int[] {10, 9, 2, 5, 3, 7, 101, 18}));
        check("largest", "9534330", () -> largestNumber(3, 30, 34, 5, 9));
        check("permute", Set.of("aab", "aba", "baa"), () -> {
            Set<String> result = new HashSet<>();
            permute(Arrays.asList('a', 'a', 'b'), 0, result);
            return result;
        });
        check("cache", new TreeMap<>(Map.of("a", 1, "c", 3)), () -> {
            Map<String, Integer> cache = new LruCache<>(2);
            cache.put("a", 1);
            cache.put("b", 2);
            cache.get("a");
            cache.put("c", 3);
            return cache;
        });
    }
}
