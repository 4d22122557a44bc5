// expect: safe
public class PollutedYield {
    static class Box<T> {
        T value;

        T get() { return value; }
    }

    public static void main(String[] args) {
        Box<String> box = new Box<>();
        ((Box) box).value = 1;
        boolean refused = false;
        try {
            Object any = switch (1) { default -> box.value; };
        } catch (ClassCastException e) {
            refused = true;
        }
        assert refused;
    }
}
