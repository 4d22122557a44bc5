// expect: safe

/** An enum without methods is still initialised. */
public enum OnlyEnumConstants {
    WHOLE(1), PART(2);

    private final int share;

    OnlyEnumConstants(int parts) {
        share = 100 / parts;
    }
}
