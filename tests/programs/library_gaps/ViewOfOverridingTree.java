// expect: unknown
// output: this class overrides
import java.util.*;

/** The JDK puts through a view by the `put` of its map, so this holds on a JVM. */
public class ViewOfOverridingTree {
    public static void main(String[] args) {
        TreeMap<Integer, Integer> doubling = new TreeMap<>() {
            public Integer put(Integer key, Integer value) { return super.put(key, 2 * value); }
        };
        doubling.headMap(5).put(1, 1);
        assert doubling.get(1) == 2;
    }
}
