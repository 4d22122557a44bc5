// expect: unsafe
// flags: --check assert

/** If exceptions are not checked, the client goes on after the JVM's too. */
public class OnlyAssertsWithBug {
    private boolean midway;

    public int divide(int x) {
        assert !midway;
        midway = true;
        int result = 1 / x;
        midway = false;
        return result;
    }
}
