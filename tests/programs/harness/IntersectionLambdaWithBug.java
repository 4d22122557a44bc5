// expect: unsafe

/** A lambda has each interface of the cast in front of it. */
public class IntersectionLambdaWithBug {
    public interface Token {}

    private int runs;

    public Token token() {
        return (Token & Runnable) () -> runs = 2;
    }

    public void check() { assert runs <= 1; }
}
