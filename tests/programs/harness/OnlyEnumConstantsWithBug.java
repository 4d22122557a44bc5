// expect: unsafe
// output: OnlyEnumConstantsWithBug.java:11

/** An enum without methods is still initialised. */
public enum OnlyEnumConstantsWithBug {
    WHOLE(1), PART(0);

    private final int share;

    OnlyEnumConstantsWithBug(int parts) {
        share = 100 / parts;
    }
}
