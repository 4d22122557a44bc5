// expect: safe
import java.util.Optional;

/** The client takes objects out of the containers that it is handed. */
public class HandedInOptional {
    private final int size;

    private HandedInOptional(int size) {
        this.size = size;
    }

    public static Optional<HandedInOptional> of(int size) {
        return size > 0 ? Optional.of(new HandedInOptional(size)) : Optional.empty();
    }

    public int share(int total) {
        return total / size;
    }
}
