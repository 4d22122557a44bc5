// expect: unknown
// output: the class that javac gives an array of
import java.util.Arrays;
import java.util.List;

public class ListOfTwoInterfaces {
    interface Named {}
    interface Sized {}
    static class Box implements Sized, Named {}
    static class Bag implements Sized, Named {}

    public static void main(String[] args) {
        List<?> both = Arrays.asList(new Box(), new Bag());
        ((List<Object>) both).set(0, new Sized() {});
    }
}
