import java.util.*;
import java.util.function.Supplier;

/** The JDK's wrappers and helpers call a collection of one's own as often as on a JVM, and in the same order. */
public class CallsOfWrappers {
    static <T> T note(String call, T result) {
        System.out.print(call + " ");
        return result;
    }

    static class Numbers extends AbstractList<Integer> {
        public int size() { return note("size", 3); }
        public boolean isEmpty() { return note("isEmpty", false); }
        public Integer get(int index) { return note("get" + index, 7 + index); }
    }

    static class IndexedNumbers extends Numbers implements RandomAccess {}

    static class Bag<T> extends AbstractSet<T> {
        final List<T> elements;

        Bag(List<T> elements) { this.elements = elements; }

        public int size() { return note("size", elements.size()); }
        public boolean isEmpty() { return note("isEmpty", false); }

        public Iterator<T> iterator() {
            Iterator<T> each = note("iterator", elements.iterator());
            return new Iterator<T>() {
                public boolean hasNext() { return note("hasNext", each.hasNext()); }
                public T next() { return note("next", each.next()); }
            };
        }
    }

    static class Table extends AbstractMap<Integer, Integer> {
        public boolean isEmpty() { return note("isEmpty", false); }

        public Set<Map.Entry<Integer, Integer>> entrySet() {
            return note("entrySet", new Bag<>(List.of(Map.entry(7, 1), Map.entry(8, 2))));
        }
    }

    static void show(Supplier<Object> call) { System.out.println("= " + call.get()); }

    static void read(Collection<?> all) {
        show(() -> all.isEmpty());
        show(() -> all.contains(8));
        show(() -> all.iterator().next());
        show(() -> all.toArray(new Object[0]).length);
        show(() -> all.stream().count());
        show(() -> all.stream().toList());
        show(() -> List.copyOf(all));
        show(() -> Set.copyOf(all).size());
        show(() -> Collections.disjoint(all, List.of(1)));
        show(() -> Collections.emptyList().containsAll(all));
        show(() -> Collections.emptyList().equals(all));
        show(() -> Collections.nCopies(3, 7).equals(all));
        show(() -> List.of(7, 8, 9).equals(all));
    }

    public static void main(String[] args) {
        for (List<Integer> own : List.of(new Numbers(), new IndexedNumbers())) {
            for (List<Integer> list : List.of(own, Collections.unmodifiableList(own), own.subList(1, 3))) {
                read(list);
                show(() -> list.getLast());
                show(() -> Collections.binarySearch(list, 9));
            }
        }
        Set<Integer> set = new Bag<>(List.of(7, 8));
        read(set);
        read(Collections.unmodifiableSet(set));
        read(Collections.unmodifiableCollection(set));
        for (Map<Integer, Integer> map : List.of(new Table(), Collections.unmodifiableMap(new Table()))) {
            read(map.keySet());
            read(map.values());
            read(map.entrySet());
            show(() -> map.isEmpty());
            show(() -> Map.copyOf(map).size());
            show(() -> Collections.emptyMap().equals(map));
        }
    }
}
