import java.util.Arrays;

/** Prints what a call gives or throws, and draws repeatable numbers. The other programs of this folder use it. */
public class Show {
    interface Value {
        Object get() throws Exception;
    }

    interface Effect {
        void run() throws Exception;
    }

    private static int calls;
    private static long state = 1;

    static int draw(int bound) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) ((state >>> 33) % bound);
    }

    static void value(Value call) { System.out.println(++calls + ": " + outcome(call)); }

    static void effect(Effect call) {
        value(() -> {
            call.run();
            return "done";
        });
    }

    /** Without the message, for exceptions whose message has no model. */
    static void kind(Value call) {
        value(() -> {
            try {
                return call.get();
            } catch (Exception failure) {
                return failure.getClass().getName();
            }
        });
    }

    static String outcome(Value call) {
        try {
            Object result = call.get();
            return ascii(result instanceof Object[] array ? Arrays.toString(array) : String.valueOf(result));
        } catch (NullPointerException | ClassCastException | ArrayStoreException failure) {
            return failure.getClass().getName();
        } catch (Exception failure) {
            return ascii(failure.toString());
        }
    }

    private static String ascii(String text) {
        for (int i = text.length() - 1; i >= 0; i--) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~') text = text.substring(0, i) + "<" + (int) c + ">" + text.substring(i + 1);
        }
        return text;
    }

    public static void main(String[] args) {
        value(() -> draw(1000) + "\n\u00e9");
        effect(() -> Integer.parseInt("x"));
    }
}
