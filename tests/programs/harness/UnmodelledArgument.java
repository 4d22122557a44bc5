// expect: unknown
// flags: --timeout 0.5
// output: File

/** An argument that the client cannot make forfeits the proof. */
public class UnmodelledArgument {
    public void use(java.io.File file) {}
}
