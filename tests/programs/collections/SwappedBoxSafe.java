// expect: safe
import java.util.*;
import java.util.concurrent.atomic.AtomicReference;

public class SwappedBoxSafe {
    public static void main(String[] args) {
        List<Integer> states = new ArrayList<>();
        states.add(1);
        AtomicReference<Integer> state = new AtomicReference<>(1);
        assert !state.compareAndSet(2, 3);
    }
}
