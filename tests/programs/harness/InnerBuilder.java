// expect: safe

/** Public member classes are checked too. */
public class InnerBuilder {
    private int open;

    public class Handle {
        public Handle() {
            open = 1;
        }

        public void close() {
            if (open > 0) open--;
            assert open >= 0;
        }
    }
}
