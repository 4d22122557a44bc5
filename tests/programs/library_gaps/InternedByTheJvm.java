// expect: unknown
// output: had a text before it was interned

/** This holds on a JVM unless its pool has the text already, as it has "java". */
public class InternedByTheJvm {
    public static void main(String[] args) {
        String text = new String(new char[] {'q', 'z', 'x'});
        assert text.intern() == text;
    }
}
