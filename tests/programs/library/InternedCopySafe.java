// expect: safe

/** A literal that has been used is in the pool, so its copy stays another object. */
public class InternedCopySafe {
    public static void main(String[] args) {
        String copy = new String("quince");
        Object pooled = copy.intern();
        assert pooled == "quince" && pooled != copy;
    }
}
