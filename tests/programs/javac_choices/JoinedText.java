// expect: safe
import org.sosy_lab.sv_benchmarks.Verifier;

public class JoinedText {
    public static void main(String[] args) {
        String last = "none";
        int count = Verifier.nondetInt();
        for (int i = 0; i < count; i++) {
            boolean flag = Verifier.nondetBoolean();
            last = "" + flag;
            System.out.println(last);
            assert last.equals(flag ? "true" : "false");
        }
        String same = last;
        assert same == last;
    }
}
