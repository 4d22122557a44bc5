// expect: unsafe
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

public class BracketsUnsafe {
    static boolean isBalanced(String text) {
        Deque<Character> open = new ArrayDeque<>();
        int depth = 0;
        for (char c : text.toCharArray()) {
            if (c == '(' || c == '[') {
                open.push(c);
                depth++;
            } else if (c == ')' || c == ']') {
                char opener = open.pop();
                depth--;
                assert opener == '(' || opener == '[';
                if ((opener == '(') != (c == ')')) return false;
            }
        }
        return open.isEmpty();
    }

    public static void main(String[] args) {
        System.out.println(isBalanced(Verifier.nondetString()));
    }
}
