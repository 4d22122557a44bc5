// expect: unsafe
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

public class RecentFilesUnsafe {
    public static void main(String[] args) {
        int capacity = Verifier.nondetInt();
        Verifier.assume(capacity >= 1);
        Map<String, Integer> recent = new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
                return size() > capacity + 1;
            }
        };
        while (Verifier.nondetBoolean()) {
            String file = Verifier.nondetString();
            if (recent.get(file) == null) recent.put(file, file.length());
            assert recent.size() <= capacity;
        }
    }
}
