// expect: unknown
// output: changing this collection while it is traversed
import java.util.*;

public class ValueClearsTreeMap {
    static Map<String, Object> map = new TreeMap<>();

    static class Wiper {
        public boolean equals(Object other) {
            map.clear();
            return true;
        }
    }

    public static void main(String[] args) {
        map.put("a", new Wiper());
        map.entrySet().remove(Map.entry("a", 1));
        assert map.size() == 0;
    }
}
