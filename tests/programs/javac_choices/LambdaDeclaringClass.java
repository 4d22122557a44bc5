// expect: safe
import java.util.function.Supplier;

public class LambdaDeclaringClass {
    static class Maker {
        Supplier<Object> make() { return () -> new Object() {}; }
    }

    public static void main(String[] args) {
        Maker maker = new Maker();
        assert maker.make() != maker.make();
    }
}
