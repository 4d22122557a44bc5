// expect: unknown
// output: handed as an Object
import java.util.List;

/** The client's steps for a list of strings would miss an array in a list that is handed out as an Object. */
public class ListAsObjectWithBug {
    private static final int[] cells = {0};

    public static void ignore(List<String> words) {}

    public static Object contents() { return List.of(cells); }

    public static void check() { assert cells[0] == 0; }
}
