// expect: unknown
// output: the class that javac gives an array of
public class ArrayOfTwoInterfaces {
    interface Named {}
    interface Sized {}
    static class Box implements Sized, Named {}
    static class Bag implements Sized, Named {}

    @SafeVarargs
    static <T> T[] arrayOf(T... elements) {
        return elements;
    }

    public static void main(String[] args) {
        Sized[] both = arrayOf(new Box(), new Bag());
    }
}
