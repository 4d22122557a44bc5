// expect: error
// output: ArrayOfVoid.java:4:19: error: there are no arrays of void
public class ArrayOfVoid {
    public static void main(String[] args)[] {}
}
