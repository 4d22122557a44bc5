// expect: unsafe

/** The client can call the methods of Object on an object whose class it cannot name. */
public class HiddenResultWithBug {
    private static final class Token {
        private int parts = 0;

        @Override
        public int hashCode() { return 100 / parts; }
    }

    public Token token() { return new Token(); }
}
