import java.util.*;
import java.util.stream.*;

public class Poker {
    enum Suit {
        CLUBS('c'), DIAMONDS('d'), HEARTS('h'), SPADES('s');

        final char symbol;

        Suit(char symbol) { this.symbol = symbol; }
    }

    record Card(int rank, Suit suit) implements Comparable<Card> {
        private static final Comparator<Card> ORDER = Comparator.comparingInt(Card::rank).thenComparing(Card::suit);

        public int compareTo(Card other) { return ORDER.compare(this, other); }

        @Override
        public String toString() { return "" + "23456789TJQKA".charAt(rank - 2) + suit.symbol; }
    }

    enum Hand {
        FLUSH {
            boolean matches(List<Card> cards) { return cards.stream().map(Card::suit).distinct().count() == 1; }
        },
        THREE {
            boolean matches(List<Card> cards) { return groups(cards).contains(3L); }
        },
        TWO_PAIR {
            boolean matches(List<Card> cards) { return Collections.frequency(groups(cards), 2L) == 2; }
        },
        PAIR {
            boolean matches(List<Card> cards) { return groups(cards).contains(2L); }
        },
        HIGH_CARD {
            boolean matches(List<Card> cards) { return true; }
        };

        abstract boolean matches(List<Card> cards);

        static Collection<Long> groups(List<Card> cards) {
            return cards.stream().collect(Collectors.groupingBy(Card::rank, Collectors.counting())).values();
        }

        static Hand of(List<Card> cards) { return Arrays.stream(values()).filter(h -> h.matches(cards)).findFirst().orElseThrow(); }
    }

    public static void main(String[] args) {
        List<Card> deck = new ArrayList<>();
        for (Suit suit : Suit.values()) for (int rank = 2; rank <= 14; rank++) deck.add(new Card(rank, suit));
        Collections.shuffle(deck, new Random(7));
        Map<Hand, Integer> seen = new EnumMap<>(Hand.class);
        while (deck.size() >= 5) {
            List<Card> top = deck.subList(0, 5);
            List<Card> cards = new ArrayList<>(top);
            top.clear();
            cards.sort(Collections.reverseOrder());
            Hand hand = Hand.of(cards);
            seen.compute(hand, (k, v) -> v == null ? 1 : v + 1);
            System.out.println(cards + " " + hand.name().replace('_', ' ').toLowerCase() + " " + hand.ordinal());
        }
        System.out.println(seen + " left " + deck.reversed());
    }
}
