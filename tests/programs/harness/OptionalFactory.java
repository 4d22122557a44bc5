// expect: safe

import java.util.Optional;

/** An argument may come from a factory that wraps it. */
public class OptionalFactory {
    public int share(Price price) {
        return 100 / price.cents;
    }

    static final class Price {
        final int cents;

        private Price(int cents) { this.cents = cents; }

        static Price unit() { return new Price(1); }

        static Optional<Price> parse(int cents) { return cents > 0 ? Optional.of(new Price(cents)) : Optional.empty(); }
    }
}
