// expect: error
// output: MissingImplementation is not abstract and does not implement java.lang.Runnable.run()
public class MissingImplementation implements Runnable {
    public static void main(String[] args) {
        Runnable task = new MissingImplementation();
        task.run();
    }
}
