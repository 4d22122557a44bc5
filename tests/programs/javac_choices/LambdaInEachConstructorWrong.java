// expect: unsafe
public class LambdaInEachConstructorWrong {
    static class Holder {
        final Runnable action = () -> {};

        Holder() {}
        Holder(int unused) {}
    }

    public static void main(String[] args) {
        assert new Holder().action == new Holder(1).action;
    }
}
