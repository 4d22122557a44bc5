import java.util.*;

/** Random calls on deques and priority queues. */
public class Queues {
    static Object call(Queue<Integer> queue, int operation, Integer x) {
        switch (operation) {
            case 0, 1, 2: return queue.add(x);
            case 3: return queue.offer(x);
            case 4: return queue.poll() + " " + queue.peek();
            case 5: return queue.remove() + " " + queue.element();
            case 6: return queue.contains(x) + " " + queue.remove(x);
            case 7: return queue.addAll(Arrays.asList(5, x, 1));
            case 8: return queue.removeIf(e -> Objects.equals(e, x)) + " " + queue.removeAll(Arrays.asList(2, 7));
            case 9: queue.forEach(System.out::print); return queue.toArray(new Integer[0]).length + " "
                    + queue.isEmpty();
            default: return call((Deque<Integer>) queue, operation, x);
        }
    }

    static Object call(Deque<Integer> deque, int operation, Integer x) {
        switch (operation) {
            case 10: deque.push(x); return deque.offerFirst(x);
            case 11: deque.addLast(x); return deque.offerLast(x);
            case 12: return deque.pollFirst() + " " + deque.pollLast() + deque.peekFirst() + deque.peekLast();
            case 13: return deque.pop() + " " + deque.removeLast() + deque.getFirst() + deque.getLast();
            case 14: return deque.removeFirstOccurrence(x) + " " + deque.removeLastOccurrence(x);
            default:
                Iterator<Integer> each = Show.draw(2) == 0 ? deque.iterator() : deque.descendingIterator();
                while (each.hasNext()) if (Objects.equals(each.next(), x)) each.remove();
                return each.next();
        }
    }

    static void exercise(Queue<Integer> queue, int operations) {
        for (int step = 0; step < 250; step++) {
            if (step % 100 == 99) queue.clear();
            int operation = Show.draw(operations);
            Integer x = Show.draw(15) == 0 ? null : Integer.valueOf(Show.draw(20));
            Show.value(() -> operation + " " + Show.outcome(() -> call(queue, operation, x)) + " " + queue);
        }
    }

    public static void main(String[] args) {
        exercise(new ArrayDeque<>(), 16);
        exercise(new LinkedList<>(), 16);
        exercise(new PriorityQueue<>(List.of(9, 4, 7, 1, 8, 2)), 10);
        exercise(new PriorityQueue<>(Comparator.comparing(x -> x / 4)), 10);
        Show.value(() -> new PriorityQueue<>(0));
        Show.value(() -> new PriorityQueue<Object>().add(new Object()));
        Show.value(() -> new PriorityQueue<>(new TreeSet<>(List.of(2, 1, 3)).descendingSet()));
        Show.value(() -> new ArrayDeque<>(List.of(1, 2)).clone());
        Show.value(() -> new ArrayDeque<>(List.of(1)).equals(new ArrayDeque<>(List.of(1))));
        PriorityQueue<Integer> heap = new PriorityQueue<>(List.of(1, 2, 3));
        Show.effect(() -> { for (int x : heap) heap.poll(); });
        Show.effect(() -> heap.addAll(heap));
    }
}
