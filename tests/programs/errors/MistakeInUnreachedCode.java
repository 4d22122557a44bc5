// expect: safe
public class MistakeInUnreachedCode {
    static int neverCalled() {
        return "no number";
    }

    public static void main(String[] args) {
        assert args != null;
    }
}
