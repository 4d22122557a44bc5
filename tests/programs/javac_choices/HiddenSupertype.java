// expect: unknown
// output: supertypes of a class inside the JDK
import java.util.AbstractList;
import java.util.List;

public class HiddenSupertype {
    public static void main(String[] args) {
        assert List.of(1) instanceof AbstractList;
    }
}
