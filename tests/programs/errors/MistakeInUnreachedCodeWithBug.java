// expect: unsafe
// no-replay: the program does not compile
public class MistakeInUnreachedCodeWithBug {
    static int neverCalled() {
        return "no number";
    }

    public static void main(String[] args) {
        assert args == null;
    }
}
