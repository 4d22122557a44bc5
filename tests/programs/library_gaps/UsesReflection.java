// expect: unknown
// output: java.lang.Class.getDeclaredField(String) has no model
public class UsesReflection {
    static int count;

    public static void main(String[] args) throws Exception {
        UsesReflection.class.getDeclaredField("count").setInt(null, 1);
        assert count == 0;
    }
}
