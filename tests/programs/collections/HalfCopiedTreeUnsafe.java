// expect: unsafe
import java.util.*;

public class HalfCopiedTreeUnsafe {
    public static void main(String[] args) {
        TreeMap<Integer, Integer> source = new TreeMap<>() {
            public int size() { return 2; }
        };
        TreeMap<Integer, Integer> copy = new TreeMap<>();
        try {
            copy.putAll(source);
        } catch (NoSuchElementException e) {
            assert copy.size() == 0;
        }
    }
}
