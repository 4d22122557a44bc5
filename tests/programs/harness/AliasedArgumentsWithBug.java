// expect: unsafe

/** Arguments may be the receiver. */
public class AliasedArgumentsWithBug {
    private int value;

    public void separate(AliasedArgumentsWithBug other) {
        value = 1;
        other.value = 2;
        assert value == 1;
    }
}
