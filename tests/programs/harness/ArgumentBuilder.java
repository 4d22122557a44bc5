// expect: safe

/** An argument may come from its builder, though it has a constructor too. */
public class ArgumentBuilder {
    public int share(Batch batch) {
        return 100 / batch.size;
    }

    static final class Batch {
        final int size;

        Batch() { this(1); }

        private Batch(int size) { this.size = size; }

        public static final class Builder {
            public Batch build(int size) { return new Batch(size > 0 ? size : 1); }
        }
    }
}
