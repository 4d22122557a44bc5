// expect: safe
import java.util.List;

/** The client's steps for a list of strings would miss an array in a list that is handed out as an Object. */
public class ListAsObject {
    private static final int[] cells = {0};

    public static void ignore(List<String> words) {}

    public static String contents() { return "none"; }

    public static void check() { assert cells[0] == 0; }
}
