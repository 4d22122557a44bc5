// expect: unsafe
import java.util.Objects;

/** Objects.requireNonNull is part of the API; the JDK's other exceptions are not. */
public class RequiredNonNullWithBug {
    private String name;

    public void setName(String value) {
        name = value;
    }

    public char initial() {
        Objects.requireNonNull(name);
        return name.charAt(0);
    }
}
