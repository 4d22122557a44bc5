// expect: unsafe
import java.util.*;

public class KeyChangedInRemovalUnsafe {
    static class Key {
        int id;

        Key(int id) { this.id = id; }

        public boolean equals(Object other) { return other instanceof Key key && key.id == id; }
        public int hashCode() { return id; }
    }

    public static void main(String[] args) {
        Map<Key, Integer> counts = new HashMap<>();
        Key key = new Key(1);
        counts.put(key, 1);
        counts.computeIfPresent(key, (same, count) -> {
            same.id = 2;
            return null;
        });
        assert counts.size() <= 0;
    }
}
