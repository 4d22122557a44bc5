// expect: unknown
// output: share a class
import java.util.List;

public class HiddenClassesCompared {
    public static void main(String[] args) {
        assert List.of(1).getClass() == List.of(1, 2, 3).getClass();
    }
}
