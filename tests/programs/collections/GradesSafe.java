// expect: safe
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

public class GradesSafe {
    public static void main(String[] args) {
        Map<String, List<Integer>> grades = new HashMap<>();
        while (Verifier.nondetBoolean()) {
            int grade = Verifier.nondetInt();
            if (grade < 1 || grade > 6) continue;
            grades.computeIfAbsent(Verifier.nondetString(), student -> new ArrayList<>()).add(grade);
        }
        for (Map.Entry<String, List<Integer>> entry : grades.entrySet()) {
            int[] histogram = new int[6];
            for (int grade : entry.getValue()) histogram[grade - 1]++;
        }
    }
}
