// expect: safe
import java.util.Comparator;

/** The user's lambda is reached inside a function of the JDK. */
public class WrappedLambda {
    public static Comparator<String> byInitial() {
        return Comparator.comparingInt(text -> text.isEmpty() ? 0 : text.charAt(0));
    }
}
