// expect: safe

/** The client casts an object of a local class to another of its interfaces. */
public class LocalTwoInterfaces {
    public interface Reader {}

    public interface Writer {
        void write(int count);
    }

    public Reader reader() {
        class Base implements Writer {
            public void write(int count) { assert count / 2 < Integer.MAX_VALUE; }
        }
        class Both extends Base implements Reader {}
        return new Both();
    }
}
