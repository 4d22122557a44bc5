// expect: unknown
// output: whose source changes
import java.util.*;

/** A JVM notices the change after the last element, and throws. */
public class StreamChangedAtItsEnd {
    public static void main(String[] args) {
        List<Integer> list = new ArrayList<>(List.of(1));
        list.stream().forEach(element -> list.sort(null));
    }
}
