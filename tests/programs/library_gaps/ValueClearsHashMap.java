// expect: unknown
// output: changing this collection while it is traversed
import java.util.*;

public class ValueClearsHashMap {
    static Map<String, Object> map = new HashMap<>();

    static class Wiper {
        public boolean equals(Object other) {
            map.clear();
            return true;
        }
    }

    public static void main(String[] args) {
        map.put("a", 1);
        map.remove("a", new Wiper());
        assert map.size() == 0;
    }
}
