public class AssertOrder {
    static int calls;

    static int next() {
        return ++calls;
    }

    public static void main(String[] args) {
        int[] cells = {5, 6, 7};
        int i = 0;
        assert next() == 1 : next();
        assert cells[i++] < cells[i++] || next() < 0;
        assert switch (next()) {
            case 2 -> {
                assert i == 2;
                yield true;
            }
            default -> false;
        };
        System.out.println(calls + " " + i);
        try {
            assert cells[next()] > 0;
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e.getMessage());
        }
        assert i > 0 && next() == 0;
    }
}
