// expect: unsafe
public class SwitchWhileEnumBegins {
    static int weigh(SwitchWhileEnumBeginsSize size) {
        switch (size) { case SMALL: return 1; }
        return 2;
    }

    public static void main(String[] args) {
        assert SwitchWhileEnumBeginsSize.SMALL.weight > 0;
    }
}

enum SwitchWhileEnumBeginsSize {
    SMALL;

    final int weight = SwitchWhileEnumBegins.weigh(this);
}
