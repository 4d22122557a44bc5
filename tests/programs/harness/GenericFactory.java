// expect: safe

/** A factory counts though its result is a type variable. */
public class GenericFactory {
    public int share(Price price) {
        return 100 / price.cents;
    }

    static class Price {
        private int cents = 1;

        static <T extends Price> T reduce(T price) {
            ((Price) price).cents = 2;
            return price;
        }
    }
}
