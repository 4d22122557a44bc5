// expect: unsafe
// no-replay: the clock cannot be set
public class ElapsedTimeWithBug {
    public static void main(String[] args) {
        long start = System.nanoTime();
        assert System.nanoTime() - start > 0;
    }
}
