// expect: safe

/** A lambda has each interface of the cast in front of it. */
public class IntersectionLambda {
    public interface Token {}

    private int runs;

    public Token token() {
        return (Token & Runnable) () -> runs = 1;
    }

    public void check() { assert runs <= 1; }
}
