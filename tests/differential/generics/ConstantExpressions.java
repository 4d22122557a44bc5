public class ConstantExpressions {
    static class Loud {
        static final int NUMBER = 6 * 7;
        static final String TEXT = "n" + NUMBER + '!' + 1.5f + true + 1e21 + 2L;
        static final long FORWARD = Loud.LATER + 1;
        static final long LATER = 1L << 65;
        static final Integer BOXED = 1;

        static {
            System.out.println("Loud initialised");
        }
    }

    static class Cycle {
        static final int A = Cycle.B + 1;
        static final int B = Cycle.A + 1;
    }

    abstract static class Early {
        Early() { show(); }
        abstract void show();
    }

    static class Late extends Early {
        final int folded = 5;
        final int computed = Integer.valueOf(5);

        void show() { System.out.println(folded + " " + this.folded + " " + computed); }
    }

    static Loud nobody() {
        System.out.println("evaluated");
        return null;
    }

    public static void main(String[] args) {
        System.out.println(Loud.NUMBER + " " + Loud.TEXT + " " + Loud.FORWARD + " " + nobody().NUMBER);
        System.out.println(Loud.BOXED);
        System.out.println(Cycle.A + " " + Cycle.B);
        new Late().show();

        final String a = "a";
        String variable = "a";
        final var inferred = "a";
        System.out.println(("ab" == a + "b") + " " + ("ab" == variable + "b") + " " + ("ab" == inferred + 'b'));
        System.out.println(("ab" == (String) "a" + "b") + " " + ("ab" == (String) (Object) "a" + "b"));
        System.out.println(("a1" == (true ? "a" : "b") + 1) + " " + ("a" == (true ? "a" : variable) + ""));

        System.out.println((byte) 200 + " " + (int) (char) -1 + " " + (int) 1e20 + " " + (long) (0.0 / 0) + " " + (short) 1e9);
        System.out.println(-2147483648 / -1 + " " + (-7 % 3) + " " + (-1 >>> 28) + " " + (-1L >>> 60) + " " + (1 << 33L));
        System.out.println(-0.0 + " " + 1 / -0.0f + " " + 5.5 % 2 + " " + (0.1f + 0.2f) + " " + ('a' + 1) + " " + ~5L);
        System.out.println(1 + 2 + "x" + 1 + 2 + (char) ('a' + 1) + (3 > 2) + (2 >= 3) + null);
        try {
            System.out.println(1 / 0);
        } catch (ArithmeticException e) {
            System.out.println("not folded");
        }

        final int two = 2;
        byte narrowed = two * 60;
        Character letter = 60 + two + 3;
        switch (narrowed) {
            case two * 60 -> System.out.println("matched " + letter);
            default -> System.out.println("missed");
        }
    }
}
