// expect: unknown
// output: how javac numbers the classes
import java.util.function.Function;

public class NameBesideMethodReference {
    static <T> T second(Function<T, String> first, T second) {
        return second;
    }

    static Object same(Object any) {
        return any;
    }

    public static void main(String[] args) {
        Object made = second(new Overloads() {}::text, same(new Object() {}));
        assert made.getClass().getName().equals("NameBesideMethodReference$2");
    }

    static class Overloads {
        String text(Object any) { return "object"; }
        String text(int number) { return "number"; }
    }
}
