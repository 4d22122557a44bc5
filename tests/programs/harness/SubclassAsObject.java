// expect: safe

/** What is handed out as an Object may be of a private subclass with an interface of its own. */
public class SubclassAsObject {
    private static class Task extends SubclassAsObject implements Runnable {
        private int runs;

        public void run() {
            assert runs < 2;
            runs = 1;
        }
    }

    public static Object make() { return new Task(); }
}
