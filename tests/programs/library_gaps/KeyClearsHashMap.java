// expect: unknown
// output: changing this collection
import java.util.*;

/** The JDK adds the second key to a chain that is no longer in the table, so this fails on a JVM. */
public class KeyClearsHashMap {
    static Map<Key, Integer> map = new HashMap<>();

    static class Key {
        public int hashCode() { return 0; }

        public boolean equals(Object other) {
            map.clear();
            return false;
        }
    }

    public static void main(String[] args) {
        Key second = new Key();
        map.put(new Key(), 1);
        map.put(second, 2);
        assert map.containsKey(second);
    }
}
