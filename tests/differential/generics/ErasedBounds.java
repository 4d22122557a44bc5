import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/** What is left at run time of an inferred type, and of the result of a method reference. */
public class ErasedBounds {
    interface Shallow {}
    interface Base {}
    interface Deep extends Base {}
    static class One implements Shallow, Deep {}
    static class Other implements Deep, Shallow {}

    static class Cell<T> { T value; }

    @SafeVarargs
    static <T> T[] arrayOf(T... elements) {
        return elements;
    }

    static void attempt(Supplier<Object> work) {
        try {
            System.out.println(work.get());
        } catch (ClassCastException refused) {
            System.out.println("refused");
        }
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] args) {
        System.out.println(arrayOf(new One(), new Other()).getClass().getSimpleName());
        System.out.println(arrayOf("a", 1).getClass().getSimpleName());
        attempt(() -> {
            Shallow[] both = arrayOf(new One(), new Other());
            return both.length;
        });

        List<Integer> polluted = (List) List.of(5L);
        IntUnaryOperator anyNumber = polluted::get;
        IntUnaryOperator noNumber = List.of('c')::get;
        attempt(() -> anyNumber.applyAsInt(0));
        attempt(() -> noNumber.applyAsInt(0));

        Cell<Integer> cell = new Cell<>();
        ((Cell) cell).value = "text";
        attempt(() -> cell.value = cell.value);
        attempt(() -> cell.value = (Integer) cell.value);
        attempt(() -> cell.value instanceof Integer number && number > 0);
        Cell<String> text = new Cell<>();
        ((Cell) text).value = 1;
        attempt(() -> args.length > 0 ? "" : text.value);
        attempt(() -> text.value += "!");
        System.out.println(new Object() {} instanceof Shallow);
    }
}
