// expect: unknown
// output: how javac numbers the classes
public class NameAfterDiamond {
    static class Box<T> {
        Box(T content) {}
    }

    public static void main(String[] args) {
        Object box = new Box<>((Object) new Object() {}) {};
        assert new Object() {}.getClass().getName().equals("NameAfterDiamond$3");
    }
}
