// expect: safe
public class ElapsedTime {
    public static void main(String[] args) {
        long start = System.nanoTime();
        assert System.nanoTime() - start >= 0;
    }
}
