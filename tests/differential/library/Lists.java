import java.util.*;
import java.util.function.Supplier;

/** Random calls on every kind of list. */
public class Lists {
    static Object call(List<Integer> list, int operation, int i, Integer x) {
        switch (operation) {
            case 0: return list.add(x);
            case 1: list.add(i, x); return null;
            case 2: return list.get(i);
            case 3: return list.set(i, x);
            case 4: return list.remove(i);
            case 5: return list.remove(x);
            case 6: return list.contains(x) + " " + list.indexOf(x) + " " + list.lastIndexOf(x);
            case 7: return list.addAll(Collections.nCopies(Math.abs(i) % 3, x));
            case 8: return list.containsAll(Arrays.asList(x, 1)) + " " + list.isEmpty();
            case 9: return list.equals(Arrays.asList(3, 1, 2)) + " " + list.hashCode();
            case 10: return Arrays.toString(list.toArray(new Integer[Math.abs(i)])) + list.toArray().length;
            case 11: list.sort(Comparator.nullsFirst(Comparator.reverseOrder())); return null;
            case 12: list.forEach(System.out::print); return list.stream().count();
            case 13: return walk(list.listIterator(i), x);
            case 14: list.clear(); return null;
            case 15: return list.addAll(i, Arrays.asList(x, x));
            case 16: return list.removeAll(Arrays.asList(x, 1));
            case 17: return list.retainAll(Arrays.asList(x, 1, 2));
            case 18: return list.removeIf(e -> Objects.equals(e, x));
            case 19: list.replaceAll(e -> e == null ? 0 : e + 1); return null;
            case 20: return list.getFirst() + " " + list.getLast();
            case 21: return i % 2 == 0 ? list.removeFirst() : list.removeLast();
            case 22: list.addFirst(x); list.addLast(x); return null;
            default: return call(list.subList(Show.draw(3), i), Show.draw(24), Show.draw(4) - 1, x);
        }
    }

    static String walk(ListIterator<Integer> each, Integer x) {
        String log = "";
        for (int step = 0; step < 5; step++) {
            log += Show.outcome(() -> {
                switch (Show.draw(7)) {
                    case 0, 1, 2: return each.hasNext() ? each.next() : "end";
                    case 3: return each.hasPrevious() ? each.previous() : "start";
                    case 4: each.remove(); return "removed";
                    case 5: each.set(x); return "set";
                    default: each.add(x); return "added";
                }
            }) + "@" + each.nextIndex() + " ";
        }
        return log;
    }

    static void exercise(String name, Supplier<List<Integer>> maker, int operations, int rounds) {
        for (int round = 0; round < rounds; round++) {
            List<Integer> list = maker.get();
            for (int step = 0; step < 5; step++) {
                Iterator<Integer> earlier = list.iterator();
                int operation = Show.draw(operations);
                int i = Show.draw(7) - 1;
                Integer x = Show.draw(6) == 0 ? null : Integer.valueOf(Show.draw(4));
                System.out.print(name + list + " " + operation + "(" + i + "," + x + ") ");
                Show.value(() ->
                        Show.outcome(() -> call(list, operation, i, x)) + " " + earlier.hasNext()
                                + Show.outcome(earlier::next));
            }
        }
    }

    static class Wrapping extends AbstractList<Integer> {
        final List<Integer> inner = new ArrayList<>(List.of(3, 1, 2));

        public int size() { return inner.size(); }
        public Integer get(int index) { return inner.get(index); }
        public Integer set(int index, Integer x) { return inner.set(index, x); }
        public void add(int index, Integer x) { inner.add(index, x); modCount++; }
        public Integer remove(int index) { modCount++; return inner.remove(index); }
    }

    static void particulars() {
        Stack<Integer> stack = new Stack<>();
        Show.value(() -> stack.pop());
        Show.value(() -> stack.peek());
        Show.value(() -> stack.firstElement());
        Show.value(() -> stack.push(1) + " " + stack.push(2) + stack.search(1) + stack.empty() + stack.lastElement());
        Show.value(() -> stack.elementAt(2));
        Show.value(() -> Collections.list(stack.elements()) + " " + stack.capacity() + stack.clone());
        Show.value(() -> stack.pop());
        Show.effect(() -> stack.setElementAt(1, 5));
        Show.effect(() -> stack.removeElementAt(5));
        Show.effect(() -> stack.insertElementAt(1, 5));
        Show.value(() -> new ArrayList<>(-1));
        Show.value(() -> new ArrayList<>(stack).clone());
        Show.value(() -> new LinkedList<>(stack).clone());
        Show.value(() -> List.of(1, 2, 3).reversed());
        Show.value(() -> List.of(1, null));
        Show.value(() -> List.of() == List.of());
        Show.value(() -> List.copyOf(List.of()) == List.of());
        Show.value(() -> Collections.emptyList() == Collections.emptyList());
        Show.value(() -> List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10));
        Show.value(() -> new ArrayList<>(stack).toArray(Integer[]::new));
        Show.value(() -> new ArrayList<>(stack).toArray(new String[0]));
        List<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4, 5));
        Show.effect(() -> Collections.rotate(list, -7));
        Show.effect(() -> Collections.swap(list, 0, 4));
        Show.effect(() -> Collections.reverse(list));
        Show.effect(() -> Collections.shuffle(list, new Random(3)));
        Show.effect(() -> Collections.copy(list, List.of(9)));
        Show.effect(() -> Collections.copy(stack, list));
        Show.effect(() -> Collections.addAll(list, 9, 8));
        Show.value(() ->
                list + " " + Collections.frequency(list, 9) + Collections.min(list) + Collections.max(list)
                        + Collections.disjoint(list, stack));
        Show.effect(() -> Collections.sort(list));
        Show.value(() -> Collections.binarySearch(list, 7) + " " + Collections.enumeration(list).nextElement());
        Show.value(() -> Collections.max(List.<Integer>of()));
        Show.effect(() -> list.forEach(list::remove));
        Show.effect(() -> Collections.fill(list, 0));
        List<Integer> window = list.subList(1, 3);
        list.add(1);
        Show.value(() -> window.size());
        Show.value(() -> list);
    }

    public static void main(String[] args) {
        exercise("ArrayList", () -> new ArrayList<>(List.of(3, 1, 2)), 27, 100);
        exercise("LinkedList", () -> new LinkedList<>(List.of(3, 1, 2)), 27, 60);
        exercise("own", Wrapping::new, 25, 40);
        exercise("asList", () -> Arrays.asList(3, 1, 2), 24, 25);
        exercise("of", () -> List.of(3, 1, 2), 24, 20);
        exercise("pair", () -> List.of(3, 1), 24, 15);
        exercise("toList", () -> List.of(3, 1).stream().toList(), 24, 15);
        exercise("unmodifiable", () -> Collections.unmodifiableList(new ArrayList<>(List.of(3, 1, 2))), 24, 20);
        exercise("empty", Collections::emptyList, 24, 20);
        exercise("singleton", () -> Collections.singletonList(1), 24, 20);
        exercise("copies", () -> Collections.nCopies(3, 1), 23, 20);
        exercise("Vector", () -> new Vector<>(List.of(3, 1, 2)), 1, 2);
        Vector<Integer> vector = new Vector<>();
        for (int step = 0; step < 200; step++) {
            Show.value(() -> call(vector, Show.draw(14), Show.draw(5), Show.draw(4)) + " " + vector);
        }
        particulars();
    }
}
