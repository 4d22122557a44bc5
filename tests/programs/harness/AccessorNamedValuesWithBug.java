// expect: unsafe

/** The accessor of a record is called, whatever its name. */
public record AccessorNamedValuesWithBug(int[] values) {
    public AccessorNamedValuesWithBug {
        values = new int[] {1};
    }

    public int share() {
        return 100 / values[0];
    }
}
