// expect: unsafe

/** A static method of another class may change an object that the client was handed. */
public class StaticHelperWithBug {
    private final Cell cell = new Cell();

    public Cell cell() { return cell; }

    public int share() { return 100 / cell.value; }

    static final class Cell {
        private int value = 1;

        static void reset(Cell cell) { cell.value = 0; }
    }
}
