// expect: unknown
// output: one of two equal keys
import java.util.*;

/** Removing the first key takes the second, which ends the walk early. On a JVM this fails. */
public class LinkedKeysBecomeEqual {
    static class Key {
        int id;

        Key(int id) { this.id = id; }

        public boolean equals(Object other) { return other instanceof Key key && key.id == id; }
        public int hashCode() { return 0; }
    }

    public static void main(String[] args) {
        Map<Key, Integer> map = new LinkedHashMap<>();
        Key first = new Key(1);
        map.put(first, 1);
        map.computeIfAbsent(new Key(2), key -> 2);
        map.put(new Key(3), 3);
        first.id = 2;
        Iterator<Key> keys = map.keySet().iterator();
        keys.next();
        keys.remove();
        keys.next();
        assert keys.hasNext();
    }
}
