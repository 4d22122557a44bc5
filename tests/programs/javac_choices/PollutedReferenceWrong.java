// expect: unsafe
import java.util.function.Supplier;

public class PollutedReferenceWrong {
    static class Box<T> {
        T value;

        T get() { return value; }
    }

    public static void main(String[] args) {
        Box<String> box = new Box<>();
        ((Box) box).value = 1;
        boolean refused = false;
        try {
            Supplier<String> getter = box::get;
            Object any = ((Supplier) getter).get();
        } catch (ClassCastException e) {
            refused = true;
        }
        assert refused;
    }
}
