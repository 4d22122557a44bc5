// expect: unsafe
public class SupertypeLeftOutOfModelWithBug {
    public static void main(String[] args) {
        Object text = "text";
        assert !(text instanceof java.lang.constant.ConstantDesc);
    }
}
