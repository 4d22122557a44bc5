// expect: unsafe

/** The client may downcast to a class that no signature names. */
public class HandedSubclassWithBug {
    private int level;

    static class View {}

    class Editor extends View {
        private Editor() {}

        public void lower() {
            level = -1;
        }
    }

    public View view() {
        return new Editor();
    }

    public void check() {
        assert level >= 0;
    }
}
