// expect: unknown
// output: had a text before it was interned

/** On a JVM the built string enters the pool first and becomes the literal, so this fails. */
public class InternedBeforeItsLiteral {
    public static void main(String[] args) {
        String built = new StringBuilder("qu").append("ince").toString();
        built.intern();
        assert built != "quince";
    }
}
