// expect: unsafe

/** Public member classes are checked too. */
public class InnerBuilderWithBug {
    private int open;

    public class Handle {
        public Handle() {
            open = 1;
        }

        public void close() {
            open--;
            assert open >= 0;
        }
    }
}
