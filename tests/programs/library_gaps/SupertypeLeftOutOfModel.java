// expect: safe
public class SupertypeLeftOutOfModel {
    public static void main(String[] args) {
        Object text = "text";
        assert (text instanceof java.lang.constant.ConstantDesc);
    }
}
