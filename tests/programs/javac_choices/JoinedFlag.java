// expect: unknown
// output: is a new string has no model
public class JoinedFlag {
    public static void main(String[] args) {
        boolean flag = true;
        assert ("" + flag) == "true";
    }
}
