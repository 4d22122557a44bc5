// expect: unknown
// output: one of two equal keys
import java.util.*;

public class KeysBecomeEqual {
    static class Key {
        int id;

        Key(int id) { this.id = id; }

        public boolean equals(Object other) { return other instanceof Key key && key.id == id; }
        public int hashCode() { return 0; }
    }

    public static void main(String[] args) {
        Map<Key, Integer> map = new HashMap<>();
        Key second = new Key(2);
        map.put(new Key(1), 1);
        map.put(second, 2);
        second.id = 1;
        map.values().removeIf(value -> value == 2);
        assert map.containsValue(1);
    }
}
