// expect: unknown
// output: writing the modCount
import java.util.*;

public class HiddenChange {
    static class Quiet extends LinkedList<Integer> {
        void wipe() {
            int before = modCount;
            clear();
            modCount = before;
        }
    }

    public static void main(String[] args) {
        Quiet list = new Quiet();
        list.add(1);
        Iterator<Integer> each = list.iterator();
        each.next();
        list.wipe();
        each.remove();
        assert list.size() == 0;
    }
}
