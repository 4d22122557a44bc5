// expect: safe
import java.util.function.IntSupplier;

/** The client calls a supplier that it is handed. */
public class HandedSupplier {
    public static IntSupplier share(int parts) {
        return () -> parts > 0 ? 100 / parts : 0;
    }
}
