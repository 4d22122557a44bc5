// expect: unsafe
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

public class VendingMachineUnsafe {
    enum Snack { CRISPS, NUTS, CHOCOLATE }

    private final Map<Snack, Integer> stock = new EnumMap<>(Snack.class);

    VendingMachineUnsafe() {
        for (Snack snack : Snack.values()) stock.put(snack, 2);
    }

    void refill(Snack snack) { stock.put(snack, Math.min(10, stock.get(snack) + 5)); }

    boolean sell(Snack snack) {
        int left = stock.get(snack);
        if (left < 0) return false;
        stock.put(snack, left - 1);
        return true;
    }

    public static void main(String[] args) {
        var machine = new VendingMachineUnsafe();
        while (Verifier.nondetBoolean()) {
            Snack snack = Snack.values()[Math.floorMod(Verifier.nondetInt(), 3)];
            if (Verifier.nondetBoolean()) machine.refill(snack);
            else machine.sell(snack);
            assert machine.stock.get(snack) >= 0;
        }
    }
}
