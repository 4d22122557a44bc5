// expect: unknown
// output: overrides its access
import java.util.ArrayList;

public class StreamOfSubclass {
    static class Padded extends ArrayList<Integer> {
        public int size() { return 7; }
    }

    public static void main(String[] args) {
        assert new Padded().stream().count() == 7;
    }
}
