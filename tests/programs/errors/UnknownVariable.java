// expect: error
// output: UnknownVariable.java:6:16: error: cannot find variable cuont
public class UnknownVariable {
    public static void main(String[] args) {
        int count = 1;
        assert cuont == 1;
    }
}
