// expect: unsafe
import java.util.*;

/** A tree has its full size while it is filled from a sorted map. */
public class WatchedCopyWithBug {
    public static void main(String[] args) {
        TreeMap<Integer, Integer> copy = new TreeMap<>();
        TreeMap<Integer, Integer> source = new TreeMap<>() {
            public Set<Map.Entry<Integer, Integer>> entrySet() {
                return Collections.singleton(new AbstractMap.SimpleEntry<>(1, 1) {
                    public Integer getValue() {
                        assert copy.size() == 0;
                        return 1;
                    }
                });
            }
        };
        source.put(1, 1);
        copy.putAll(source);
    }
}
