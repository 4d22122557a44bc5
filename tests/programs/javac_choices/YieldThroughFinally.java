// expect: unknown
// output: the identity of a lambda in a 'finally' that 'yield' passes
public class YieldThroughFinally {
    static Runnable last;

    static Runnable after(int number) {
        if (switch (number) {
            default -> {
                try {
                    yield number == 0;
                } finally {
                    last = () -> {};
                }
            }
        }) System.out.println("zero");
        return last;
    }

    public static void main(String[] args) {
        assert after(0) == after(1);
    }
}
