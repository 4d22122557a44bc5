// expect: unknown
// output: changing this collection
import java.util.*;

/** The JDK cuts the links of the node that its search stands at, so this fails on a JVM. */
public class OrderRemovesFromTreeMap {
    static TreeMap<Integer, Integer> map;
    static boolean isArmed;

    public static void main(String[] args) {
        map = new TreeMap<>((x, y) -> {
            if (x == 2 && isArmed) {
                isArmed = false;
                map.remove(1);
            }
            return x - y;
        });
        map.put(1, 1);
        map.put(2, 2);
        isArmed = true;
        assert map.containsKey(2);
    }
}
