// expect: safe
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

public class LedgerSafe {
    private final Map<Integer, Long> balances = new HashMap<>();

    void open(int account) { balances.putIfAbsent(account, 0L); }

    void deposit(int account, int amount) {
        if (amount <= 0 || !balances.containsKey(account)) return;
        balances.put(account, Math.min(1_000_000L, balances.get(account) + amount));
    }

    boolean transfer(int from, int to, int amount) {
        if (amount <= 0 || !balances.containsKey(from) || !balances.containsKey(to)) return false;
        if (balances.get(from) < amount) return false;
        balances.put(from, balances.get(from) - amount);
        deposit(to, amount);
        return true;
    }

    public static void main(String[] args) {
        var ledger = new LedgerSafe();
        while (Verifier.nondetBoolean()) {
            int account = Verifier.nondetInt();
            switch (Math.floorMod(Verifier.nondetInt(), 3)) {
                case 0 -> ledger.open(account);
                case 1 -> ledger.deposit(account, Verifier.nondetInt());
                default -> ledger.transfer(account, Verifier.nondetInt(), Verifier.nondetInt());
            }
        }
        for (long balance : ledger.balances.values()) assert balance >= 0;
    }
}
