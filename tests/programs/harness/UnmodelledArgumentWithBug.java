// expect: unsafe

/** An argument that the client cannot make hides no other bug. */
public class UnmodelledArgumentWithBug {
    public void use(java.io.File file) {}

    public int invert(int x) {
        return 1 / x;
    }
}
