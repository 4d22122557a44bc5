// expect: unsafe
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.ToIntFunction;

/** Each of these callbacks may return anything. */
public class PrimitiveCallbacksWithBug {
    public static void run(Callable<String> task) throws Exception { task.call(); }

    public static int measure(IntFunction<String> name, ToIntFunction<String> size) {
        return size.applyAsInt(name.apply(0));
    }

    public static int share(BooleanSupplier isOpen, IntSupplier total, IntBinaryOperator combine) {
        int parts = combine.applyAsInt(1, 2);
        return isOpen.getAsBoolean() && parts >= 0 ? total.getAsInt() / parts : 0;
    }
}
