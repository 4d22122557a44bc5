// expect: unknown
// output: how javac numbers the classes
import java.util.function.Function;
import java.util.function.Supplier;

public class ClassNumbersInLambdas {
    static <T> Object apply(Function<T, Object> second, Supplier<T> first) { return second.apply(first.get()); }

    public static void main(String[] args) {
        // Inference types the second lambda first, so on a JVM the result is of class $2.
        Object result = apply(value -> new Object() {}, () -> new Object() {});
        assert result.getClass().getName().endsWith("$1");
    }
}
