// expect: unknown
// output: has no model
import java.util.ArrayDeque;

/** The JDK throws a ConcurrentModificationException here. */
public class DequeAddedToItself {
    public static void main(String[] args) {
        ArrayDeque<Integer> numbers = new ArrayDeque<>();
        numbers.add(1);
        numbers.addAll(numbers);
    }
}
