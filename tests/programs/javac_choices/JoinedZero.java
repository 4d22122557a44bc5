// expect: unknown
// output: is a new string has no model
public class JoinedZero {
    public static void main(String[] args) {
        double zero = 0;
        assert (zero + "") != "0.0";
    }
}
