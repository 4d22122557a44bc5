// expect: unsafe
import java.util.Optional;

/** The client takes objects out of the containers that it is handed. */
public class HandedInOptionalWithBug {
    private final int size;

    private HandedInOptionalWithBug(int size) {
        this.size = size;
    }

    public static Optional<HandedInOptionalWithBug> of(int size) {
        return size >= 0 ? Optional.of(new HandedInOptionalWithBug(size)) : Optional.empty();
    }

    public int share(int total) {
        return total / size;
    }
}
