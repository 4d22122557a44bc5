// expect: safe
import java.util.Objects;

/** Objects.requireNonNull is part of the API; the JDK's other exceptions are not. */
public class RequiredNonNull {
    private String name;

    public void setName(String value) {
        name = value;
    }

    public char initial() {
        Objects.requireNonNull(name);
        return name.isEmpty() ? ' ' : name.charAt(0);
    }
}
