// expect: unsafe
// no-replay: the generator has no seed
public class RandomFractionWithBug {
    public static void main(String[] args) {
        double fraction = Math.random();
        assert fraction > 0 && fraction < 1;
    }
}
