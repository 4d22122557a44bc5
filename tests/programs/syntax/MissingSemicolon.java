// expect: error
// output: MissingSemicolon.java:5:18: error: expected ';' but found 'assert'
public class MissingSemicolon {
    public static void main(String[] args) {
        int x = 1
        assert x == 1;
    }
}
