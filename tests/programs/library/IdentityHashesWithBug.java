// expect: unsafe
// no-replay: identity hashes vary between runs
public class IdentityHashesWithBug {
    public static void main(String[] args) {
        Object one = new Object();
        Object other = new Object();
        assert one.hashCode() != other.hashCode();
    }
}
