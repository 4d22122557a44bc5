// expect: unknown
// output: accessors of Cell
public class CountedAccessor {
    static int calls;

    record Cell(Object value) {
        public Object value() {
            calls++;
            return value;
        }
    }

    public static void main(String[] args) {
        switch ((Object) new Cell(1)) {
            case Cell(String text) -> {}
            case Cell(Integer number) -> {}
            default -> {}
        }
        assert calls == 2;
    }
}
