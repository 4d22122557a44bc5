import java.util.*;
import java.util.function.Supplier;

/** Random calls on every kind of map. Printing a map shows its order, and so each growth of a hash table. */
public class Maps {
    static int comparisons;

    static Object call(Map<Integer, Integer> map, int operation, Integer k, Integer v) {
        switch (operation) {
            case 0, 1, 2, 3: return map.put(k, v);
            case 4: return map.get(k) + " " + map.getOrDefault(k, -1) + map.containsKey(k) + map.containsValue(v);
            case 5: return map.remove(k);
            case 6: return map.putIfAbsent(k, v);
            case 7: return map.remove(k, v) + " " + map.replace(k, v, 9) + map.replace(k, v);
            case 8, 9: return map.computeIfAbsent(k, key -> v);
            case 10: return map.computeIfPresent(k, (key, old) -> v);
            case 11: return map.compute(k, (key, old) -> old == null ? v : null);
            case 12, 13: return map.merge(k, v, (old, fresh) -> old.equals(fresh) ? null : old + fresh);
            case 14: map.putAll(sample(Show.draw(5) * Show.draw(5))); return null;
            case 15: map.replaceAll((key, old) -> old == null ? v : old); return null;
            case 16: map.forEach((key, value) -> System.out.print(key + "" + value)); return map.hashCode();
            case 17: return map.keySet().remove(k) + " " + map.values().remove(v) + map.keySet().contains(k);
            case 18: return map.entrySet().removeIf(e -> Objects.equals(e.getValue(), v) && Show.draw(2) == 0);
            case 19: return map.entrySet().contains(new AbstractMap.SimpleEntry<>(k, v)) + " " + map.values()
                    + map.isEmpty();
            case 20: return map.entrySet().iterator().next().setValue(v);
            default: return navigate((NavigableMap<Integer, Integer>) map, operation, k, v);
        }
    }

    static Object navigate(NavigableMap<Integer, Integer> map, int operation, Integer k, Integer v) {
        switch (operation) {
            case 21: return map.lowerKey(k) + " " + map.floorKey(k) + " " + map.ceilingEntry(k) + " "
                    + map.higherEntry(k);
            case 22: return map.firstEntry() + " " + map.lastEntry() + map.firstKey() + " " + map.lastKey();
            case 23: return v == null ? map.pollFirstEntry() : map.pollLastEntry();
            default:
                NavigableMap<Integer, Integer> part = switch (Show.draw(4)) {
                    case 0 -> map.headMap(k, v == null);
                    case 1 -> map.tailMap(k, v == null);
                    case 2 -> map.subMap(k, v == null, Show.draw(100), Show.draw(2) == 0);
                    default -> map.descendingMap();
                };
                int next = Show.draw(30);
                return part + " " + part.size() + " " + next + " " + call(part, next, Show.draw(100), v)
                        + part.descendingKeySet();
        }
    }

    static Map<Integer, Integer> sample(int size) {
        Map<Integer, Integer> map = new LinkedHashMap<>();
        while (map.size() < size) map.put(Show.draw(100), 1);
        return map;
    }

    static void exercise(String name, Supplier<Map<Integer, Integer>> maker, int operations, int rounds, int steps) {
        for (int round = 0; round < rounds; round++) {
            Map<Integer, Integer> map = maker.get();
            for (int step = 0; step < steps; step++) {
                Iterator<Integer> earlier = map.keySet().iterator();
                int operation = Show.draw(operations);
                Integer k = Show.draw(30) == 0
                        ? null : Integer.valueOf(Show.draw(3) == 0 ? Show.draw(4) : Show.draw(100));
                Integer v = Show.draw(5) == 0 ? null : Integer.valueOf(Show.draw(3));
                System.out.print(name + " " + operation + "(" + k + "," + v + ") ");
                Show.value(() ->
                        Show.outcome(() -> call(map, operation, k, v)) + " " + Show.outcome(earlier::next) + map);
            }
        }
    }

    static void treeShape() {
        TreeMap<Integer, Integer> map = new TreeMap<>((x, y) -> {
            comparisons = 31 * comparisons + y;
            return x - y;
        });
        for (int step = 0; step < 900; step++) {
            if (Show.draw(5) < 3) map.put(Show.draw(80), step);
            else map.remove(Show.draw(80));
            if (step % 300 == 150) map = new TreeMap<>(map);
            if (step % 30 == 0) System.out.println(comparisons);
        }
    }

    static void collisions() {
        Map<Integer, Integer> map = new HashMap<>();
        for (int i = 0; i < 10; i++) {
            map.put(i * 16, i);
            Show.value(() -> map);
        }
        for (int i = 0; i < 30; i++) map.put(i << 20 | i << 4, i);
        Show.value(() -> map.size() + " " + map.get(29 << 20 | 29 << 4) + map.remove(0) + map.containsKey(0));
    }

    enum Day { MONDAY, TUESDAY { }, FRIDAY }

    static void particulars() {
        Show.value(() -> new HashMap<>(-1));
        Show.value(() -> new HashMap<>(1, Float.NaN));
        Show.value(() -> ((HashMap<?, ?>) sample(13)).clone());
        Show.value(() -> new HashMap<>(sample(12)));
        Show.value(() -> new TreeMap<>(sample(5)).clone());
        Show.value(() -> Map.of(1, 2, 1, 3));
        Show.value(() -> Map.of(1, null));
        Show.value(() -> new TreeMap<>(Map.ofEntries(Map.entry(2, 3), Map.entry(1, 4))));
        Show.value(() -> Map.of(1, 2, 3, 4).get(null));
        Show.value(() -> Map.copyOf(sample(3)).size() + " " + Map.of(1, 2, 3, 4).equals(Map.of(3, 4, 1, 2)));
        Show.value(() -> Map.entry(1, 2).setValue(3));
        Show.value(() -> Map.of(1, 2, 3, 4).keySet().remove(1));
        Show.value(() -> new TreeMap<Object, Object>().put(new Object(), 1));
        Show.value(() -> new TreeMap<Object, Object>().get(new Object()));
        Show.value(() -> sample(6).entrySet().stream().sorted(Map.Entry.comparingByKey()).toList());
        Show.value(() -> Collections.max(sample(3).entrySet(), Map.Entry.comparingByValue()));
        LinkedHashMap<Integer, Integer> linked = new LinkedHashMap<>(sample(3));
        Show.value(() -> linked.firstEntry() + " " + linked.pollFirstEntry() + linked);
        Show.value(() -> linked.computeIfAbsent(-1, k -> linked.put(-2, 0)));
        Map<Day, Integer> days = new EnumMap<>(Day.class);
        Show.value(() ->
                days.put(Day.FRIDAY, 1) + " " + days.merge(Day.TUESDAY, 2, Integer::sum) + days + days.get("x")
                        + days.get(null) + days.keySet());
        Show.value(() -> days.put(null, 1));
    }

    public static void main(String[] args) {
        exercise("HashMap", HashMap::new, 21, 8, 35);
        exercise("small", () -> new HashMap<>(Show.draw(5), 0.3f + Show.draw(3)), 21, 8, 15);
        exercise("linked", LinkedHashMap::new, 21, 3, 30);
        exercise("cache", () -> new LinkedHashMap<>(4, 0.75f, true) {
            protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) { return size() > 5; }
        }, 21, 1, 150);
        exercise("TreeMap", TreeMap::new, 32, 8, 45);
        exercise("of", () -> Map.of(1, 1), 21, 1, 50);
        exercise("none", Map::of, 21, 1, 50);
        exercise("empty", Collections::emptyMap, 21, 1, 50);
        exercise("singleton", () -> Collections.singletonMap(1, 1), 21, 1, 50);
        exercise("unmodifiable", () -> Collections.unmodifiableMap(sample(2)), 21, 1, 50);
        treeShape();
        collisions();
        particulars();
    }
}
