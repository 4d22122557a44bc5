// expect: unsafe
import java.util.Optional;

/** The client runs a function that it takes out of a container. */
public class LambdaInOptionalWithBug {
    private int level;

    public Optional<Runnable> undo() {
        return Optional.of(() -> level = -1);
    }

    public void check() {
        assert level >= 0;
    }
}
