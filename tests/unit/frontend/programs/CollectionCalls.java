import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Makes a few calls of one collection, chosen by a seed, and prints each result, exception and callback at once. */
public class CollectionCalls {
    enum Colour { RED, GREEN, BLUE, GREY }

    record Point(int x, Colour colour) implements Comparable<Point> {
        public int compareTo(Point other) { return Integer.compare(x, other.x); }
    }

    /** Shows its calls. The fourth key throws, and two keys are equal without hashing alike. */
    static final class Loud implements Comparable<Loud> {
        final int id;

        Loud(int id) { this.id = id; }

        public boolean equals(Object other) {
            show(this + " equals " + other);
            if (id == 3) throw new IllegalStateException();
            return other instanceof Loud loud && loud.id / 2 == id / 2;
        }

        public int hashCode() {
            show(this + " hashCode");
            return id % 2;
        }

        public int compareTo(Loud other) {
            show(this + " compareTo " + other);
            return id - other.id;
        }

        public String toString() { return "loud" + id; }
    }

    static final int CALLS = 9;
    static Random random;
    static int keyKind;
    static int id;

    static void show(Object value) { System.out.print(value + "\n"); }

    /** Often the same again, since that is what a summary remembers. */
    static Object key() {
        if (random.nextBoolean()) id = random.nextInt(4);
        return switch (keyKind == 5 ? random.nextInt(6) : keyKind) {
            case 0 -> 200 + id;
            case 1 -> "key" + id;
            case 2 -> Colour.values()[id];
            case 3 -> new Point(id / 2, Colour.values()[id]);
            case 4 -> new Loud(id);
            default -> null;
        };
    }

    static int backwards(Object x, Object y) {
        show("compare " + x + " " + y);
        return String.valueOf(y).compareTo(String.valueOf(x));
    }

    static void walk(Collection<?> elements) {
        for (Iterator<?> each = elements.iterator(); each.hasNext();) {
            show(each.next());
            if (random.nextInt(3) == 0) each.remove();
        }
    }

    static Object onCollection(Collection<Object> elements) {
        switch (random.nextInt(12)) {
            case 0, 1, 2: return elements.contains(key());
            case 3: return elements.remove(key());
            case 4: Object gone = key(); show(elements.remove(gone)); return elements.contains(gone);
            case 5: walk(elements); break;
            case 6: if (random.nextInt(3) == 0) elements.clear(); break;
            case 7: Object key = key(); return elements.contains(key) || elements.add(key);
            default: return elements.add(key());
        }
        return "done";
    }

    static Object onList(List<Object> list) {
        int index = random.nextInt(3);
        switch (random.nextInt(18)) {
            case 0, 1: return list.get(index);
            case 2: return list.set(index, key());
            case 3: return list.remove(index);
            case 4: list.add(index, key()); break;
            case 5: return list.indexOf(key());
            case 6: return list.lastIndexOf(key());
            case 7: list.sort(index == 0 ? null : CollectionCalls::backwards); break;
            default: return onCollection(list);
        }
        return "done";
    }

    static Object onQueue(Queue<Object> queue) {
        int call = random.nextInt(7);
        return call == 0 ? queue.poll() : call == 1 ? queue.peek() : onCollection(queue);
    }

    static Object onMap(Map<Object, Integer> map) {
        int value = random.nextInt(3);
        switch (random.nextInt(15)) {
            case 0, 1: return map.get(key());
            case 2: return map.containsKey(key());
            case 3, 4: return map.remove(key());
            case 5: return map.merge(key(), value, (old, one) -> old == 2 ? null : old + one);
            case 6: return map.computeIfAbsent(key(), key -> map.get(key()) == null ? value : 7);
            case 7: walk(map.entrySet()); break;
            case 8: map.forEach((key, old) -> show(key + " has " + map.get(key))); break;
            case 9: return map instanceof TreeMap<Object, Integer> tree ? tree.floorKey(key()) : map.size();
            case 10: if (!map.isEmpty()) return map.entrySet().iterator().next().setValue(value);
            default: return map.put(key(), value);
        }
        return "done";
    }

    static Object create(int kind) {
        return switch (kind) {
            case 0 -> new ArrayList<>();
            case 1 -> new LinkedList<>();
            case 2 -> new Stack<>();
            case 3 -> new ArrayDeque<>();
            case 4 -> new PriorityQueue<>(CollectionCalls::backwards);
            case 5 -> new HashSet<>();
            case 6 -> new TreeSet<>();
            case 7 -> new HashMap<>();
            case 8 -> new LinkedHashMap<>(16, 0.75f, true);
            case 9 -> new TreeMap<>();
            default -> new TreeMap<>(CollectionCalls::backwards);
        };
    }

    public static void main(String[] args) {
        int seed = Verifier.nondetInt();
        random = new Random(seed * 7919L);
        keyKind = seed % 6;
        Object subject = create(seed % 11);
        for (int call = 0; call < CALLS; call++) {
            try {
                if (subject instanceof Map) show(onMap((Map<Object, Integer>) subject));
                else if (subject instanceof List) show(onList((List<Object>) subject));
                else if (subject instanceof Queue) show(onQueue((Queue<Object>) subject));
                else show(onCollection((Collection<Object>) subject));
            } catch (RuntimeException thrown) {
                show(thrown.getClass().getName());
            }
            show(subject instanceof Map<?, ?> map ? map.size() : ((Collection<?>) subject).size());
        }
    }
}
