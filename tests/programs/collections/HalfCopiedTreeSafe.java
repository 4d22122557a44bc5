// expect: safe
import java.util.*;

public class HalfCopiedTreeSafe {
    public static void main(String[] args) {
        TreeMap<Integer, Integer> source = new TreeMap<>() {
            public int size() { return 0; }
            public Set<Map.Entry<Integer, Integer>> entrySet() { return Set.of(); }
        };
        TreeMap<Integer, Integer> copy = new TreeMap<>();
        try {
            copy.putAll(source);
        } catch (NoSuchElementException e) {
            assert copy.size() == 0;
        }
    }
}
