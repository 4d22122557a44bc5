// expect: safe
public class RandomFraction {
    public static void main(String[] args) {
        double fraction = Math.random();
        assert fraction >= 0 && fraction < 1;
    }
}
