public class Concatenation {
    static int calls;

    static class Loud {
        public String toString() {
            return "loud" + ++calls;
        }
    }

    static class Silent {
        public String toString() {
            return null;
        }
    }

    public static void main(String[] args) {
        String none = null;
        Object nothing = null;
        System.out.println(1 + 2 + "a" + 1 + 2 + 'c' + 1.0f + 1e10 + 2L + true + none + nothing + null + (char) 66);
        System.out.println(new Loud() + " " + new Loud() + new Silent());
        none += none;
        none += 'a' + 1;
        nothing += "x";
        String[] cells = {"a"};
        cells[0] += 1.5;
        System.out.println(none + nothing + cells[0]);

        final String constant = "a";
        String variable = "a";
        String empty = "";
        System.out.println((constant + "b" == "ab") + " " + (variable + "b" == "ab") + " " + (variable + empty == variable));
        System.out.println(((variable + "b").intern() == "ab") + " " + (new String("ab") == "ab") + " " + (variable == "a"));
        System.out.println("""
            text\tblock \
            joined
              indented \u00e9""");
    }
}
