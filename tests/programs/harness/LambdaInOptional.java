// expect: safe
import java.util.Optional;

/** The client runs a function that it takes out of a container. */
public class LambdaInOptional {
    private int level;

    public Optional<Runnable> undo() {
        return Optional.of(() -> level = 0);
    }

    public void check() {
        assert level >= 0;
    }
}
