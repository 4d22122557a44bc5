// expect: unsafe

/** An enum argument is any of its constants. */
public class EnumArgumentWithBug {
    enum Size { SMALL, MEDIUM, LARGE }

    public static void order(Size size) {
        if (size == Size.SMALL) return;
        assert size == Size.MEDIUM;
    }
}
