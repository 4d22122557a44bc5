public class Switches {
    enum Suit { CLUBS, HEARTS, SPADES }

    static String fallThrough(int n) {
        String log = "";
        switch (n) {
            case 1:
                int local = 5;
                log += local;
            default:
                log += "d";
            case 2, 3:
                local = n;
                log += local;
                break;
            case Integer.MIN_VALUE:
        }
        return log;
    }

    static int words(String word) {
        return switch (word) {
            case "Aa" -> 1;
            case "BB", "" -> 2;
            default -> {
                int total = 0;
                for (char c : word.toCharArray()) {
                    switch (c) {
                        case 'x': continue;
                        case 'y': yield -total;
                        default: total++;
                    }
                }
                try {
                    yield 12 / total;
                } catch (ArithmeticException e) {
                    yield 99;
                } finally {
                    System.out.print("f");
                }
            }
        };
    }

    static double suits(Suit suit) {
        return switch (suit) {
            case CLUBS: yield 1;
            case HEARTS:
            case SPADES: yield 2.5f;
        };
    }

    public static void main(String[] args) {
        for (int n : new int[] {0, 1, 2, 3, Integer.MIN_VALUE}) System.out.println(fallThrough(n));
        for (String word : new String[] {"Aa", new String("BB"), "", "abx", "aby", "x"}) System.out.println(words(word));
        for (Suit suit : Suit.values()) System.out.println(suits(suit));
        int x = 1;
        System.out.println(x + switch (x++) { case 1 -> x *= 10; default -> 0; } + x);
        Character boxed = 'b';
        switch (boxed) {
            case 'a' -> System.out.println("a");
            case 'b' -> System.out.println("b");
        }
        try {
            words(null);
        } catch (NullPointerException e) {
            System.out.println("null word");
        }
        suits(null);
    }
}
