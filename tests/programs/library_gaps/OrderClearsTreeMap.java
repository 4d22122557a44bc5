// expect: unknown
// output: changing this collection while it is traversed
import java.util.*;

public class OrderClearsTreeMap {
    static TreeMap<Integer, Integer> map;
    static boolean isArmed;

    public static void main(String[] args) {
        map = new TreeMap<>((x, y) -> {
            if (isArmed) map.clear();
            return x - y;
        });
        map.put(1, 1);
        NavigableMap<Integer, Integer> head = map.headMap(5, true);
        isArmed = true;
        head.pollFirstEntry();
        assert map.size() == 0;
    }
}
