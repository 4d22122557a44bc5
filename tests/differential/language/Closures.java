import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

public class Closures {
    int count;

    IntSupplier counter(int step) {
        return () -> count += step;
    }

    String label() {
        return "base";
    }

    static class Special extends Closures {
        String label() {
            return "special";
        }

        Supplier<String> inherited() {
            return super::label;
        }
    }

    static int sum(int... values) {
        int total = 0;
        for (int value : values) total += value;
        return total;
    }

    static Function<Integer, Integer> factorial = n -> n == 0 ? 1 : n * Closures.factorial.apply(n - 1);

    public static void main(String[] args) {
        Closures owner = new Closures();
        IntSupplier byTwo = owner.counter(2);
        System.out.println(byTwo.getAsInt() + " " + owner.counter(5).getAsInt() + " " + byTwo.getAsInt());

        IntSupplier[] rounds = new IntSupplier[3];
        for (int i = 0; i < rounds.length; i++) {
            int square = i * i;
            rounds[i] = () -> square;
        }
        for (IntSupplier round : rounds) System.out.print(round.getAsInt());

        Function<Integer, Function<Integer, Supplier<Integer>>> curried = a -> b -> () -> a * 10 + b;
        System.out.println(curried.apply(4).apply(2).get() + " " + factorial.apply(5));

        Supplier<String> bound = owner::label;
        owner = new Special();
        Function<Closures, String> unbound = Closures::label;
        Supplier<Special> maker = Special::new;
        IntFunction<long[]> arrays = long[]::new;
        BiFunction<Integer, Character, Object> adapted = Closures::sum;
        System.out.println(bound.get() + unbound.apply(owner) + maker.get().inherited().get());
        System.out.println(arrays.apply(3).length + " " + adapted.apply(1, 'a'));
        System.out.println(factorial.andThen(n -> n + "!").compose(String::length).apply("abc"));

        owner = null;
        try {
            bound = owner::label;
        } catch (NullPointerException e) {
            System.out.println("fails when bound");
        }
        Function raw = factorial;
        raw.apply("text");
    }
}
