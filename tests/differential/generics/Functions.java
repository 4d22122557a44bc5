import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

public class Functions {
    record Pair<A, B>(A first, B second) {
        <C> Pair<C, B> mapFirst(Function<? super A, ? extends C> f) { return new Pair<>(f.apply(first), second); }
    }

    static String run(Runnable r) { return "Runnable"; }
    static <T> String run(Supplier<T> s) { return "Supplier"; }

    static String number(IntSupplier s) { return "IntSupplier"; }
    static String number(Supplier<Integer> s) { return "Supplier"; }

    static String shape(Consumer<String> c) { return "Consumer"; }
    static String shape(ToIntFunction<String> f) { return "ToIntFunction"; }
    static String shape(BiFunction<String, String, String> f) { return "BiFunction"; }

    static <A, B, C> Function<A, C> compose(Function<B, C> second, Function<A, B> first) {
        return x -> second.apply(first.apply(x));
    }

    static int primitive() { return 1; }
    static Integer boxed() { return 1; }
    static void nothing() {}
    static long twice(long x) { return 2 * x; }
    static String count(String... words) { return "words " + words.length; }

    static class Parent {
        String name() { return "Parent"; }
    }

    static class Child extends Parent {
        class Part {
            String owner() { return name(); }
        }

        @Override
        String name() { return "Child"; }

        String all() {
            Supplier<String> mine = this::name;
            Supplier<String> inherited = super::name;
            Supplier<Part> make = Part::new;
            Supplier<Supplier<String>> deep = () -> () -> super.name();
            return mine.get() + inherited.get() + make.get().owner() + deep.get().get();
        }
    }

    public static void main(String[] args) {
        System.out.println(run(() -> nothing()) + " " + run(() -> primitive()) + " " + run(() -> {}) + " " + run(Functions::boxed));
        System.out.println(run(() -> { throw new Error(); }) + " " + run(() -> { while (true) {} }));
        System.out.println(number(() -> 1) + " " + number(() -> boxed()) + " " + number(Functions::primitive) + " " + number(Functions::boxed));
        System.out.println(shape(s -> { s.length(); }) + " " + shape(s -> 1) + " " + shape((a, b) -> a) + " " + shape(String::concat));

        Function<String, Long> doubled = compose(n -> twice(n), s -> s.length());
        System.out.println(doubled.apply("abc") + " " + doubled.andThen(Functions::twice).apply("a"));
        System.out.println(new Pair<>("abc", 'x').mapFirst(String::length).mapFirst(n -> new Pair<>(n, n * 0.5)));

        BiFunction<String, Integer, Pair<String, Integer>> make = Pair::new;
        Function<Pair<String, Integer>, String> first = Pair::first;
        BiFunction<String, String, String> packed = Functions::count;
        Function<String[], String> unpacked = Functions::count;
        IntFunction<int[][]> rows = int[][]::new;
        Function<int[], int[]> copy = int[]::clone;
        System.out.println(first.apply(make.apply("k", 1)) + " " + packed.apply("a", "b") + " " + unpacked.apply(new String[3]));
        System.out.println(rows.apply(2).length + " " + copy.apply(new int[] {7})[0] + " " + new Child().all());

        String text = "early";
        Supplier<Integer> bound = text::length;
        text = null;
        System.out.println(bound.get());
        try {
            bound = text::length;
        } catch (NullPointerException e) {
            System.out.println("null receiver");
        }
        Object marked = (Runnable & Serializable) () -> {};
        Function<? super String, ?> wild = args.length == 0 ? s -> s.length() : String::trim;
        System.out.println((marked instanceof Serializable) + " " + wild.apply("four"));
    }
}
