// expect: unknown
// output: a long list of one's own that is not RandomAccess
import java.util.*;

public class LongOwnListFilled {
    static int reads;

    static class Zeros extends AbstractList<Integer> {
        public int size() { return 30; }
        public Integer set(int index, Integer element) { return 0; }

        public Integer get(int index) {
            reads++;
            return 0;
        }
    }

    public static void main(String[] args) {
        Collections.fill(new Zeros(), 0);
        assert reads == 0; // The JDK takes an iterator here, which reads each element.
    }
}
