// expect: unsafe

public class TicketsUnsafe {
    private static int issued, served;

    private TicketsUnsafe() {}

    public static void issue() {
        if (issued < Integer.MAX_VALUE) issued++;
    }

    public static void serve() {
        if (issued > 0) served++;
        assert served <= issued;
    }
}
