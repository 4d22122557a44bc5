// expect: unknown
// output: has no model
public class StartsThread {
    static int count;

    public static void main(String[] args) {
        new Thread(() -> count++).start();
        assert count == 0;
    }
}
