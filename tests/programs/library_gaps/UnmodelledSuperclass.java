// expect: unknown
// output: java.util.zip.CRC32 has no model
public class UnmodelledSuperclass {
    static class Checksum extends java.util.zip.CRC32 {}

    public static void main(String[] args) {
        assert new Checksum().getValue() == 0;
    }
}
