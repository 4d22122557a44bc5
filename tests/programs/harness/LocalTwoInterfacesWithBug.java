// expect: unsafe

/** The client casts an object of a local class to another of its interfaces. */
public class LocalTwoInterfacesWithBug {
    public interface Reader {}

    public interface Writer {
        void write(int count);
    }

    public Reader reader() {
        class Base implements Writer {
            public void write(int count) { assert count != 7; }
        }
        class Both extends Base implements Reader {}
        return new Both();
    }
}
