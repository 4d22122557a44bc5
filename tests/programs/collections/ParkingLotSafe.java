// expect: safe
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

public class ParkingLotSafe {
    static final int BAYS = 20;
    private final Set<Integer> occupied = new HashSet<>();
    private int free = BAYS;

    void park(int bay) {
        if (bay >= 0 && bay < BAYS && occupied.add(bay)) free--;
    }

    void leave(int bay) {
        if (occupied.remove(bay)) free++;
    }

    public static void main(String[] args) {
        var lot = new ParkingLotSafe();
        for (int bay = 1; bay < BAYS; bay++) lot.park(bay);
        while (Verifier.nondetBoolean()) {
            if (Verifier.nondetBoolean()) lot.park(Verifier.nondetInt());
            else lot.leave(Verifier.nondetInt());
            assert lot.free >= 0 && lot.free <= BAYS;
        }
    }
}
