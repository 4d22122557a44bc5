import java.util.*;
import java.util.function.Supplier;

/** Random calls on every kind of set. */
public class Sets {
    static Object call(Set<String> set, int operation, String x) {
        switch (operation) {
            case 0, 1, 2: return set.add(x);
            case 3: return set.contains(x) + " " + set.remove(x);
            case 4: return set.addAll(sample());
            case 5: return set.removeAll(sample());
            case 6: return set.containsAll(sample()) + " " + set.equals(new HashSet<>(sample())) + set.hashCode();
            case 7: return set.removeIf(e -> Show.draw(6) == 0);
            case 8: return Arrays.toString(set.toArray(new String[0])) + set.size() + set.isEmpty();
            case 9: return Show.draw(4) == 0 && set.retainAll(sample());
            default: return navigate((NavigableSet<String>) set, operation, x);
        }
    }

    static Object navigate(NavigableSet<String> set, int operation, String x) {
        switch (operation) {
            case 10: return set.lower(x) + set.floor(x) + set.ceiling(x) + set.higher(x) + set.first() + set.getLast();
            case 11: return set.pollFirst() + set.pollLast() + set.descendingIterator().next();
            case 12: return set.headSet(x) + " " + set.tailSet(x) + set.subSet("c", x) + set.reversed();
            default: return call(set.tailSet(x, false).descendingSet(), Show.draw(13), word());
        }
    }

    static String word() { return (char) ('a' + Show.draw(12)) + "xyz".substring(Show.draw(4)); }

    static List<String> sample() {
        List<String> words = new ArrayList<>();
        for (int i = Show.draw(6); i > 0; i--) words.add(word());
        return words;
    }

    static void exercise(Supplier<Set<String>> maker, int operations, int steps) {
        Set<String> set = maker.get();
        for (int step = 0; step < steps; step++) {
            int operation = Show.draw(operations);
            String x = Show.draw(20) == 0 ? null : word();
            Show.value(() -> operation + " " + x + " " + Show.outcome(() -> call(set, operation, x)) + " " + set);
        }
    }

    /** A subclass sees the calls that a set makes of itself. It may also reuse the names of the model's own methods. */
    static class Counting extends HashSet<String> {
        int additions;

        Counting() { super(List.of("a", "b")); }

        public boolean add(String element) {
            additions++;
            return super.add(element);
        }
    }

    static class Named extends HashMap<String, String> {
        public Object first() { return "mine"; }
        public void forgetAll() { put("not", "called"); }
    }

    static void enums() {
        enum Size { SMALL, MEDIUM { }, LARGE }
        Set<Size> sizes = EnumSet.of(Size.LARGE, Size.MEDIUM);
        Show.value(() -> sizes + " " + sizes.contains(Size.SMALL) + sizes.contains("x") + sizes.remove(null));
        for (Size size : sizes) sizes.add(Size.SMALL);
        Show.value(() -> sizes.removeIf(size -> size == Size.MEDIUM) + " " + sizes);
        Show.value(() -> sizes.add(null));
        Show.value(() -> EnumSet.noneOf(Size.class).addAll(sizes) + " " + sizes.equals(Set.of(Size.SMALL, Size.LARGE)));
    }

    public static void main(String[] args) {
        enums();
        exercise(HashSet::new, 10, 120);
        exercise(() -> new LinkedHashSet<>(sample()), 10, 60);
        exercise(TreeSet::new, 15, 200);
        exercise(() -> new TreeMap<>(Map.of("a", 1, "f", 2, "g", 3)).navigableKeySet(), 15, 30);
        exercise(() -> Set.of("a"), 10, 25);
        exercise(Collections::emptySet, 10, 25);
        exercise(() -> Collections.singleton("a"), 10, 25);
        exercise(() -> Collections.unmodifiableSet(new HashSet<>(sample())), 10, 25);
        Show.value(() -> Set.of(1, 2, 1));
        Show.value(() -> new TreeSet<>(Set.of(3, 1, 2)));
        Show.value(() -> Set.copyOf(List.of(1, 1)));
        Show.value(() -> Set.of(1, 2).equals(new HashSet<>(List.of(2, 1))));
        Show.value(() -> Set.of().contains(null));
        Show.value(() -> new HashSet<>(sample()).clone());
        Show.value(() -> new TreeSet<>(new TreeSet<>(sample()).descendingSet()).clone());
        LinkedHashSet<Integer> linked = new LinkedHashSet<>(List.of(3, 1, 2));
        Show.value(() ->
                linked.getFirst() + " " + linked.getLast() + linked.removeFirst() + linked.removeLast() + linked);
        Counting counting = new Counting();
        Show.value(() -> counting.addAll(List.of("c")) + " " + counting.additions);
        Named named = new Named();
        named.put("k", "v");
        Show.value(() -> named.clone() + " " + named.first());
        BitSet bits = new BitSet(4);
        Show.effect(() -> bits.set(3));
        Show.effect(() -> bits.set(200, true));
        Show.effect(() -> bits.flip(5));
        Show.effect(() -> bits.clear(3));
        Show.effect(() -> bits.set(-1));
        Show.effect(() -> new BitSet(-1));
        Show.value(() ->
                bits + " " + bits.get(999) + bits.length() + bits.cardinality() + bits.nextSetBit(6)
                        + bits.nextClearBit(5) + bits.isEmpty());
        Show.value(() -> bits.nextSetBit(-1));
    }
}
