// expect: safe
import java.util.*;

/** A tree whose filling threw has a size but no root, and counts anew from its next entry. */
public class RefilledTree {
    public static void main(String[] args) {
        TreeMap<Integer, Integer> source = new TreeMap<>() {
            public int size() { return 2; }
            public Set<Map.Entry<Integer, Integer>> entrySet() { return Set.of(); }
        };
        TreeMap<Integer, Integer> copy = new TreeMap<>();
        try {
            copy.putAll(source);
        } catch (NoSuchElementException e) {
            copy.put(1, 1);
            assert copy.size() == 1;
        }
    }
}
