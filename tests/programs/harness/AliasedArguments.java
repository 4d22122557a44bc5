// expect: safe

/** Arguments may be the receiver. */
public class AliasedArguments {
    private int value;

    public void separate(AliasedArguments other) {
        if (other == this) return;
        value = 1;
        other.value = 2;
        assert value == 1;
    }
}
