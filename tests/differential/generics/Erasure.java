import java.util.function.Function;
import java.util.function.Supplier;

@SuppressWarnings({"unchecked", "rawtypes"})
public class Erasure {
    static class Box<T> {
        T value;
        T[] values = (T[]) new Object[1];

        T get() { return value; }
        void set(T next) { value = next; }
    }

    static class TextBox extends Box<String> {
        @Override
        void set(String next) { super.set("<" + next + ">"); }
    }

    static class NumberBox<N extends Number> extends Box<N> {
        @Override
        void set(N next) { System.out.println("NumberBox " + next.intValue()); }
    }

    static class RawBox extends NumberBox {
        @Override
        void set(Number next) { System.out.println("RawBox " + next); }
    }

    interface Sink<T> { String take(T item); }
    interface TextSink extends Sink<String> { String take(String item); }

    static class Plain {
        public String take(String item) { return "Plain " + item; }
    }

    static class Inherits extends Plain implements Sink<String> {}

    static <T extends Number & Comparable<T>> int compare(T a, T b) { return a.compareTo(b) + a.intValue(); }

    static <T> T lie(Object x) { return (T) x; }

    static void attempt(String what, Runnable action) {
        try {
            action.run();
            System.out.println(what + ": no cast");
        } catch (ClassCastException e) {
            System.out.println(what + ": cast failed");
        }
    }

    public static void main(String[] args) {
        Box<String> polluted = new Box<>();
        ((Box) polluted).set(1);
        attempt("to Object", () -> { Object x = polluted.get(); });
        attempt("to String", () -> { String x = polluted.get(); });
        attempt("to var", () -> { var x = polluted.value; });
        attempt("dropped", () -> polluted.get());
        attempt("receiver", () -> polluted.get().isEmpty());
        attempt("concatenated", () -> { String x = "" + polluted.get(); });
        attempt("compared", () -> { boolean x = polluted.get() == null; });
        attempt("instanceof", () -> { boolean x = polluted.get() instanceof String; });
        attempt("array", () -> { int x = polluted.values.length; });
        attempt("inferred", () -> { Integer x = lie("s"); });
        attempt("unboxed", () -> { long x = Erasure.<Long>lie(1); });
        attempt("bridge", () -> ((Box) new TextBox()).set(1));
        Function<String, String> identity = s -> s;
        attempt("lambda", () -> ((Function) identity).apply(1));

        Box<String> text = new TextBox();
        text.set("a");
        System.out.println(text.get());
        Box<Integer> number = new NumberBox<>();
        number.set(3);
        Box raw = new RawBox();
        raw.set(4);
        number.value = 1;
        number.value++;
        number.value += 2;
        System.out.println(number.value + " " + compare(3, 4));

        Sink<String> inherited = new Inherits();
        TextSink narrow = item -> "lambda " + item;
        Sink<String> wide = narrow;
        Supplier<Supplier<String>> nested = () -> () -> wide.take("b");
        System.out.println(inherited.take("a") + ", " + nested.get().get() + ", " + narrow.take("c"));
    }
}
