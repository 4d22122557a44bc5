// expect: unknown
// output: java.util.zip.CRC32 has no model
public class UnmodelledClassReached {
    public static void main(String[] args) {
        assert new java.util.zip.CRC32().getValue() == 0;
    }
}
