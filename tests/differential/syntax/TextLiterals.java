public class TextLiterals {
    static void show(String text) {
        for (int i = 0; i < text.length(); i++) System.out.print((int) text.charAt(i) + " ");
        System.out.println();
    }

    public static void main(String[] args) {
        show("\b\s\t\n\f\r\"\'\\" + '\'' + '"' + '\\' + '\0' + '\377');
        show("\0\08\77\400\3777\1a");
        show("é変𝑥 /* not */ // comments" + 'é');
        show("\u0041\uuu0042\\u0043\\\u0044\u005cn\uD835\uDC65 \uD800 \uDC00\u0000" + '\uDFFF' + '\uFFFF' + '\uFFFD');
        show("a\u0022 + \u0022b");
        show("""
            """);
        show("""
            one
              two "quoted" ""

            three\s
            four \
            joined\nfive \"""
            """);
        show(""" 
              trailing blanks 	
                  
                  less indented end
          """);
        show("""
        	tab
         space\\""");
        show("""
            carriage
            returns \
            vanish\r
            """);
    }
}
