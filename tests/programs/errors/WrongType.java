// expect: error
// output: WrongType.java:5:21: error: String cannot be converted to int
public class WrongType {
    public static void main(String[] args) {
        int count = "three";
    }
}
