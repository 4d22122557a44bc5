import java.util.*;

public class SeededRandoms {
    static class Stuck extends Random {
        protected int next(int bits) { return 1; }
    }

    public static void main(String[] args) {
        for (long seed : new long[] {0, 42, -1, Long.MIN_VALUE}) {
            Random random = new Random(seed);
            Show.value(() ->
                    random.nextInt() + " " + random.nextLong() + random.nextBoolean() + random.nextFloat() + " "
                            + random.nextDouble());
            for (int bound : new int[] {-1, 0, 1, 6, 64, (1 << 30) + 1, Integer.MAX_VALUE}) {
                Show.value(() -> random.nextInt(bound));
                Show.value(() -> random.nextInt(-2, bound));
                Show.value(() -> random.nextLong(bound));
                Show.value(() -> random.nextLong(Long.MIN_VALUE + 5, bound));
                Show.value(() -> random.nextDouble(bound));
            }
            byte[] bytes = new byte[7];
            random.nextBytes(bytes);
            random.setSeed(7);
            Show.value(() -> Arrays.toString(bytes) + random.nextDouble(-1.5, 3));
        }
        Show.value(() -> new Stuck().nextInt(10));
        Show.value(() -> new Random().nextInt(1) + " " + new Random().nextInt(4, 5) + (int) Math.random());
    }
}
