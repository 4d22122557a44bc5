// expect: unsafe

/** What is handed out as an Object may be of a private subclass with an interface of its own. */
public class SubclassAsObjectWithBug {
    private static class Task extends SubclassAsObjectWithBug implements Runnable {
        private int runs;

        public void run() {
            assert runs < 2;
            runs = 2;
        }
    }

    public static Object make() { return new Task(); }
}
