// expect: safe

/** The accessor of a record is called, whatever its name. */
public record AccessorNamedValues(int[] values) {
    public AccessorNamedValues {
        values = new int[] {1};
    }

    public int share() {
        return 100 / values.length;
    }
}
