import java.io.*;
import java.math.*;
import java.time.Duration;
import java.util.*;

/** Which strings that the JDK gives are literals, and which are the same each time. */
public class TextIdentities {
    static class Nested {}

    static void show(String literal, Show.Value text) {
        Show.value(() -> text.get().equals(literal) + " " + (text.get() == literal) + " " + (text.get() == text.get()));
    }

    static RuntimeException thrownBy(Runnable action) {
        try {
            action.run();
            return null;
        } catch (RuntimeException thrown) {
            return thrown;
        }
    }

    public static void main(String[] args) {
        int[] zero = {0};
        show("/ by zero", () -> thrownBy(() -> zero[0] /= zero[0]).getMessage());
        show("Index 1 out of bounds for length 1", thrownBy(() -> zero[1]++)::getMessage);
        show("java.lang.RuntimeException", new RuntimeException()::toString);
        show("1.5", new BigDecimal("1.5")::toString);
        show("0", BigDecimal.ZERO::toString);
        show("0", BigDecimal.ZERO::toPlainString);
        show("0", BigInteger.ZERO::toString);
        show("PT0S", Duration.ZERO::toString);
        show("", () -> new BufferedReader(new StringReader("\n")).readLine());
        show("en_US", Locale.US::toString);
        show("\n", System::lineSeparator);
        show("String", String.class::getSimpleName);
        show("TextIdentities", TextIdentities.class::getSimpleName);
        show("Nested", Nested.class::getSimpleName);
        show("int[]", int[].class::getSimpleName);
    }
}
