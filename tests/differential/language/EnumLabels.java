/** When a switch initialises an enum, and how it fails on one that is not ready. */
public class EnumLabels {
    sealed interface Token permits Sign, Word {}

    enum Sign implements Token {
        PLUS {},
        MINUS;

        static {
            System.out.println("Sign");
        }
    }

    record Word() implements Token {}

    static int kind(Token token) {
        return switch (token) {
            case Sign.PLUS -> 1;
            case Sign.MINUS -> 2;
            case Word word -> 3;
        };
    }

    static int sign(Sign sign) {
        return switch (sign) {
            case PLUS -> 1;
            case null -> 0;
            case MINUS -> -1;
        };
    }

    static void visit(EarlyEnum early) {
        switch (early) {
            case ONLY: System.out.println("visited");
        }
    }

    public static void main(String[] args) {
        System.out.println(kind(new Word()) + " " + sign(null));
        for (Sign sign : Sign.values()) System.out.println(kind(sign) + " " + sign(sign));
        enum Local { ONLY }
        try {
            Local.valueOf("OTHER");
        } catch (IllegalArgumentException refused) {
            System.out.println(refused.getMessage());
        }
        try {
            visit(EarlyEnum.ONLY);
        } catch (NoClassDefFoundError error) {
            System.out.println("the table stays unusable");
            System.out.println(error.getCause() instanceof ExceptionInInitializerError);
            System.out.println(error.getCause().getCause());
        }
    }
}

enum EarlyEnum {
    ONLY;

    EarlyEnum() {
        try {
            EnumLabels.visit(this);
        } catch (ExceptionInInitializerError error) {
            System.out.println(error.getCause().getClass().getName());
        }
    }
}
