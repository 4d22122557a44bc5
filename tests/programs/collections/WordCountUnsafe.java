// expect: unsafe
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

public class WordCountUnsafe {
    public static void main(String[] args) {
        Map<String, Integer> counts = new TreeMap<>();
        while (Verifier.nondetBoolean()) {
            String word = Verifier.nondetString();
            if (Verifier.nondetBoolean()) counts.merge(word, 1, (old, one) -> Math.min(old + one, 999));
            else counts.computeIfPresent(word, (key, old) -> old > 0 ? old - 1 : null);
        }
        for (String word : counts.keySet()) {
            int count = counts.get(word);
            System.out.println(word + ": " + 1000 / count);
        }
    }
}
