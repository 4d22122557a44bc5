// expect: safe
import java.util.function.Supplier;

/** The client implements an interface of the JDK that needs no model. */
public class SupplierArgument {
    public int length(Supplier<String> source) {
        String text = source.get();
        return text == null ? 0 : text.length();
    }
}
