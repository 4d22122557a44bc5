public class ConditionalTypes {
    static <T> T same(T x) { return x; }

    static void show(Object x) {
        System.out.println(x + (x instanceof Integer ? " Integer" : x instanceof Character ? " Character"
                : x instanceof Double ? " Double" : x instanceof Short ? " Short" : x instanceof Long ? " Long" : " other"));
    }

    public static void main(String[] args) {
        boolean yes = args.length == 0;
        int zero = 0;
        final int constant = 0;
        byte b = 3;
        short s = 4;
        Integer boxed = 1;
        Integer nothing = null;
        show(yes ? 'a' : 0);
        show(yes ? 'a' : zero);
        show(yes ? 'a' : constant);
        show(yes ? 'a' : 70000);
        show(yes ? b : s);
        show(yes ? b : 'a');
        show(yes ? s : 1);
        show(yes ? boxed : Double.valueOf(2));
        show(yes ? same(boxed) : Double.valueOf(2));
        show(yes ? 1 : "s");
        show(yes ? 1 : 2L);
        show(yes ? null : 1);
        show(yes ? nothing : boxed);
        try {
            show(yes ? nothing : 1);
        } catch (NullPointerException e) {
            System.out.println("unboxed null");
        }
        try {
            show(!yes ? 1 : yes ? null : 2);
        } catch (NullPointerException e) {
            System.out.println("unboxed nested null");
        }

        show(switch (zero) { case 0 -> 1; default -> 2.0; });
        var promoted = switch (zero) { case 0 -> 1; default -> 2.0; };
        show(promoted);
        var narrow = switch (zero) { case 0 -> 65; case 1 -> 'b'; default -> 67; };
        show(narrow);
        show((Object) (switch (zero) { case 0 -> 1; default -> 2L; }));
        show(yes ? switch (zero) { case 0 -> 1; default -> 2; } : 2.0);
        long widened = yes ? same(1) : 2;
        Byte small = switch (zero) { case 0 -> 7; default -> 8; };
        System.out.println(widened + " " + small + " " + (yes ? 'a' : 1.0f) + " " + (char) (yes ? 98 : b));
    }
}
