// expect: unknown
// output: how javac numbers the classes
import java.util.ArrayList;

public class NameBesideDiamond {
    static <T> T second(T first, T second) {
        return second;
    }

    static Object same(Object any) {
        return any;
    }

    public static void main(String[] args) {
        Object made = second(new ArrayList<>() {}, same(new Object() {}));
        assert made.getClass().getName().equals("NameBesideDiamond$2");
    }
}
