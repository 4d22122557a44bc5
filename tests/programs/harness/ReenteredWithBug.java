// expect: unsafe

/** A callback may call back in. */
public class ReenteredWithBug {
    private boolean busy;

    public void run(Runnable task) {
        assert !busy;
        busy = true;
        task.run();
        busy = false;
    }
}
