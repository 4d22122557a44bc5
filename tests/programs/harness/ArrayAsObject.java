// expect: unknown
// output: handed as an Object

/** What is handed out as an Object may be an array that the client could change. */
public class ArrayAsObject {
    private final int[] cell = {0};

    public Object contents() {
        return cell;
    }

    public void check() {
        assert cell[0] == 0;
    }
}
