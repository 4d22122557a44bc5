// expect: unsafe
// output: string pool

/** The pool holds the literals of the JDK too. */
public class InternedByTheJvm {
    public static void main(String[] args) throws Exception {
        String text = new String(new char[] {'j', 'a', 'v', 'a'});
        assert text.intern() == text;
    }
}
