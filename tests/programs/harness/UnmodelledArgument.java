// expect: unknown
// output: File

/** An argument that the client cannot make forfeits the proof. */
public class UnmodelledArgument {
    public void use(java.io.File file) {}
}
