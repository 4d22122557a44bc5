// expect: safe
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

public class SchedulerSafe {
    record Job(String name, int due) {}

    public static void main(String[] args) {
        Queue<Job> jobs = new PriorityQueue<>(Comparator.comparingInt(Job::due));
        int now = 0;
        while (now < 1_000_000 && Verifier.nondetBoolean()) {
            int delay = Verifier.nondetInt() & 63;
            if (jobs.size() < 50) jobs.add(new Job("job" + now, now + delay));
            now++;
            while (!jobs.isEmpty() && jobs.peek().due() <= now) {
                Job job = jobs.poll();
                assert job.due() <= now && job.due() >= 0;
            }
            assert jobs.size() <= 50;
        }
    }
}
