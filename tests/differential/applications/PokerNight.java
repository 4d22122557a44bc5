import java.util.*;
import java.util.stream.*;

public class PokerNight {
    enum Suit { CLUBS, DIAMONDS, HEARTS, SPADES }

    enum Rank { HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH }

    record Card(int value, Suit suit) {
        @Override
        public String toString() {
            return "23456789TJQKA".charAt(value - 2) + suit.name().substring(0, 1).toLowerCase();
        }
    }

    static final class Hand implements Comparable<Hand> {
        private final List<Card> cards;
        private final Map<Integer, Long> counts;
        private final int[] order;

        Hand(Collection<Card> dealt) {
            cards = new ArrayList<>(dealt);
            cards.sort(Comparator.comparing(Card::value, Comparator.reverseOrder()).thenComparing(Card::suit));
            counts = cards.stream().collect(Collectors.groupingBy(Card::value, Collectors.counting()));
            order = counts.keySet().stream()
                    .sorted(Comparator.<Integer>comparingLong(counts::get).thenComparingInt(v -> v).reversed())
                    .mapToInt(Integer::intValue)
                    .toArray();
        }

        Rank rank() {
            boolean flush = cards.stream().map(Card::suit).distinct().count() == 1;
            boolean straight = order.length == 5 && order[0] - order[4] == 4;
            long most = Collections.max(counts.values());
            if (straight) {
                return flush ? Rank.STRAIGHT_FLUSH : Rank.STRAIGHT;
            }
            if (flush) {
                return Rank.FLUSH;
            }
            if (most == 4) {
                return Rank.QUADS;
            }
            if (most == 3) {
                return counts.containsValue(2L) ? Rank.FULL_HOUSE : Rank.TRIPS;
            }
            return switch (Collections.frequency(counts.values(), 2L)) {
                case 2 -> Rank.TWO_PAIR;
                case 1 -> Rank.PAIR;
                default -> Rank.HIGH_CARD;
            };
        }

        @Override
        public int compareTo(Hand other) {
            int byRank = rank().compareTo(other.rank());
            return byRank != 0 ? byRank : Arrays.compare(order, other.order);
        }

        @Override
        public String toString() {
            return cards + " " + rank().name().replace('_', ' ');
        }
    }

    static List<Card> freshDeck() {
        return Stream.of(Suit.values())
                .flatMap(suit -> IntStream.rangeClosed(2, 14).mapToObj(value -> new Card(value, suit)))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    static Hand deal(List<Card> deck) {
        List<Card> top = deck.subList(0, 5);
        Hand hand = new Hand(top);
        top.clear();
        return hand;
    }

    public static void main(String[] args) {
        Random random = new Random(7);
        List<String> players = Arrays.asList("North", "East", "South", "West");
        Map<String, Integer> wins = new TreeMap<>();
        EnumMap<Rank, Integer> seen = new EnumMap<>(Rank.class);
        for (int round = 1; round <= 8; round++) {
            List<Card> deck = freshDeck();
            Collections.shuffle(deck, random);
            Map<String, Hand> table = new LinkedHashMap<>();
            for (String player : players) {
                Hand hand = deal(deck);
                table.put(player, hand);
                seen.merge(hand.rank(), 1, Integer::sum);
            }
            var winner = Collections.max(table.entrySet(), Map.Entry.comparingByValue());
            wins.compute(winner.getKey(), (name, count) -> count == null ? 1 : count + 1);
            System.out.println("Round " + round + ": " + winner);
            Collections.rotate(players, 1);
        }
        System.out.println(wins);
        System.out.println(seen);
        System.out.println("Never seen: " + EnumSet.complementOf(EnumSet.copyOf(seen.keySet())));
    }
}
