// expect: safe
// flags: --engine horn --invariants
// output: between calls: TicketsSafe.served <= TicketsSafe.issued

public class TicketsSafe {
    private static int issued, served;

    private TicketsSafe() {}

    public static void issue() {
        if (issued < Integer.MAX_VALUE) issued++;
    }

    public static void serve() {
        if (served != issued) served++;
        assert served <= issued;
    }
}
