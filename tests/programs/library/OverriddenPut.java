// expect: safe
import java.util.*;

/** Walking a map calls no `put`, so overriding that is no obstacle. */
public class OverriddenPut {
    public static void main(String[] args) {
        TreeMap<Integer, Integer> doubling = new TreeMap<>() {
            public Integer put(Integer key, Integer value) { return super.put(key, 2 * value); }
        };
        doubling.put(1, 1);
        for (int key : doubling.keySet()) assert doubling.get(key) == 2;
    }
}
