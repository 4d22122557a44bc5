// expect: unknown
// output: the client cannot build the NoInstances

/** A method that no client can reach is not proved. */
public abstract class NoInstances {
    public void fail() {
        assert false;
    }
}
