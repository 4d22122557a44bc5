// expect: unsafe
import java.io.BufferedReader;
import java.io.InputStreamReader;

/** A whole pair can be read. */
public class SurrogatePairInInput {
    public static void main(String[] args) throws Exception {
        String line = new BufferedReader(new InputStreamReader(System.in)).readLine();
        assert !"\ud83d\ude00".equals(line);
    }
}
