// expect: unsafe
import java.util.function.IntSupplier;

/** The client calls a supplier that it is handed. */
public class HandedSupplierWithBug {
    public static IntSupplier share(int parts) {
        return () -> parts >= 0 ? 100 / parts : 0;
    }
}
