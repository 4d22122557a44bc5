// expect: safe

/** Whatever the pool held before, it has one string for each text. */
public class InternedTwice {
    public static void main(String[] args) throws Exception {
        String text = new String(new char[] {'j', 'a', 'v', 'a'});
        String pooled = text.intern();
        assert pooled == text.intern() && pooled == pooled.intern() && "key".intern() == "key";
    }
}
