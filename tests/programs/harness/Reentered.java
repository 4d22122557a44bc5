// expect: safe

/** A callback may call back in. */
public class Reentered {
    private boolean busy;

    public void run(Runnable task) {
        if (busy) throw new IllegalStateException();
        assert !busy;
        busy = true;
        task.run();
        busy = false;
    }
}
