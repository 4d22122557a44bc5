// expect: safe
public class PollutedMonitor {
    static class Box<T> {
        T value;

        T get() { return value; }
    }

    public static void main(String[] args) {
        Box<String> box = new Box<>();
        ((Box) box).value = 1;
        boolean refused = false;
        try {
            synchronized (box.value) {}
        } catch (ClassCastException e) {
            refused = true;
        }
        assert refused;
    }
}
