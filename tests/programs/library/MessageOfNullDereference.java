// expect: unknown
// output: the JVM's own message
public class MessageOfNullDereference {
    public static void main(String[] args) {
        try {
            String nothing = null;
            nothing.length();
        } catch (NullPointerException failure) {
            assert failure.getMessage() == null;
        }
    }
}
