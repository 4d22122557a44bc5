// expect: unknown
// output: treeified bins
import java.util.*;

public class OrderOfTreeifiedBin {
    public static void main(String[] args) {
        Set<Long> set = new HashSet<>();
        for (long i = 0; i < 20; i++) set.add(i << 32 | i);
        assert set.iterator().next() == 0;
    }
}
