// expect: safe
// flags: --check assert

/** If exceptions are not checked, the client goes on after the JVM's too. */
public class OnlyAsserts {
    private boolean midway;

    public int divide(int x) {
        assert !midway;
        int result = 1 / x;
        midway = true;
        midway = false;
        return result;
    }
}
