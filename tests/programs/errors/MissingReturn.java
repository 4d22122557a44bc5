// expect: error
// output: sign can end without returning a value
public class MissingReturn {
    static int sign(int x) {
        if (x > 0) return 1;
    }

    public static void main(String[] args) {
        assert sign(1) == 1;
    }
}
