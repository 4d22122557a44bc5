// expect: unknown
// output: class inside the JDK
import java.util.List;

public class HiddenClassName {
    public static void main(String[] args) {
        assert !List.of(1).getClass().getSimpleName().equals("List12");
    }
}
