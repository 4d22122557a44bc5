// expect: unsafe
import java.util.Comparator;

/** The user's lambda is reached inside a function of the JDK. */
public class WrappedLambdaWithBug {
    public static Comparator<String> byInitial() {
        return Comparator.comparingInt(text -> text.charAt(0));
    }
}
