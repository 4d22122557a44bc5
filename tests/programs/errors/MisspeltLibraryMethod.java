// expect: error
// output: cannot find method printn in PrintStream
public class MisspeltLibraryMethod {
    public static void main(String[] args) {
        System.out.printn("hello");
    }
}
