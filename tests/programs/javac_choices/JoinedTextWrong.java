// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

public class JoinedTextWrong {
    public static void main(String[] args) {
        String last = "none";
        int count = Verifier.nondetInt();
        for (int i = 0; i < count; i++) {
            boolean flag = Verifier.nondetBoolean();
            last = "" + flag;
            System.out.println(last);
            assert last.equals(flag ? "true" : "no");
        }
        String same = last;
        assert same == last;
    }
}
