// expect: safe
public class IdentityHashes {
    public static void main(String[] args) {
        Object one = new Object();
        Object other = new Object();
        assert one.hashCode() == one.hashCode();
    }
}
