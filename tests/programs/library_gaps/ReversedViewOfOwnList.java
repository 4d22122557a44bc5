// expect: unknown
// output: reversing a list of one's own has no model
import java.util.*;

public class ReversedViewOfOwnList {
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
        Collections.unmodifiableList(new Zeros()).reversed().stream().findFirst();
        assert reads == 1;
    }
}
