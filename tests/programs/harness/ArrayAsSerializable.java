// expect: unknown
// output: the client cannot use the class of an object

/** A client could downcast the result to an array, and change it. */
public class ArrayAsSerializable {
    private final int[] parts = {1};

    public java.io.Serializable state() { return parts; }
}
