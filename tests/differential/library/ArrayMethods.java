import java.util.*;

public class ArrayMethods {
    static void ranges(int from, int to) {
        int[] ints = {5, -1, 3, 3, 0};
        String[] words = {"d", "b", "a", "c", "b"};
        Show.value(() -> Arrays.toString(Arrays.copyOfRange(ints, from, to)));
        Show.value(() -> Arrays.copyOfRange(words, from, to));
        Show.value(() -> Arrays.copyOf(words, to));
        Show.value(() -> Arrays.stream(ints, from, to).sum());
        Show.effect(() -> Arrays.sort(ints, from, to));
        Show.effect(() -> Arrays.sort(words, from, to, Comparator.reverseOrder()));
        Show.value(() ->
                Arrays.binarySearch(ints, from, to, 3) + " "
                        + Arrays.binarySearch(words, from, to, "b", Comparator.reverseOrder()));
        Show.effect(() -> System.arraycopy(ints, from, ints, 1, to));
        Show.effect(() -> System.arraycopy(words, 1, words, from, to));
        Show.effect(() -> Arrays.fill(words, from, to, "f"));
        Show.value(() -> Arrays.toString(ints) + Arrays.toString(words));
    }

    static void everyType() {
        long[] l = {3, Long.MIN_VALUE, 2};
        double[] d = {0.0, Double.NaN, -0.0, -1, 1 / 0.0};
        float[] f = {0f, Float.NaN, -0f, -2.5f};
        char[] c = {'z', 'a', 'm'};
        byte[] b = {1, -1, 0};
        short[] s = {9, -9};
        boolean[] z = {true, false};
        Arrays.sort(l);
        Arrays.sort(d);
        Arrays.sort(f);
        Arrays.sort(c);
        Arrays.sort(b);
        Arrays.sort(s);
        Object[] all = {l, d, f, c, b, s, z, new int[0], null, new Object[] {"x"}};
        Object[] copies = {Arrays.copyOf(l, 3), Arrays.copyOf(d, 5), Arrays.copyOf(f, 4), Arrays.copyOf(c, 3),
                Arrays.copyOf(b, 3),
            Arrays.copyOf(s, 2), Arrays.copyOf(z, 2), new int[0], null, new String[] {"x"}};
        Show.value(() -> Arrays.deepToString(all));
        Show.value(() -> Arrays.deepHashCode(all));
        Show.value(() -> Arrays.deepEquals(all, copies) + " " + Arrays.equals(all, copies));
        Show.value(() ->
                Arrays.binarySearch(l, 1) + " " + Arrays.binarySearch(d, 0.0) + " " + Arrays.binarySearch(c, 'z'));
        Arrays.fill(l, 1);
        Arrays.fill(d, 1);
        Arrays.fill(f, 1);
        Arrays.fill(c, '1');
        Arrays.fill(b, (byte) 1);
        Arrays.fill(s, (short) 1);
        Arrays.fill(z, true);
        for (int i = 0; i < 7; i++) System.arraycopy(copies[i], 0, all[i], 1, 1);
        all[8] = all;
        Show.value(() -> Arrays.deepToString(all));
        Arrays.setAll(l, i -> i * 2L);
        Arrays.setAll(d, i -> i / 2.0);
        Show.value(() ->
                Arrays.toString(l) + Arrays.toString(d) + Arrays.toString((int[]) null)
                        + Arrays.hashCode((int[]) null));
        Show.effect(() -> System.arraycopy(l, 0, d, 0, 0));
        Show.effect(() -> System.arraycopy(null, 0, d, 0, 0));
        Show.effect(() -> System.arraycopy(all, 0, new String[1], 0, 1));
        Show.effect(() -> System.arraycopy(z, 0, z, 0, 3));
        Show.effect(() -> System.arraycopy(b, -1, b, 0, 3));
        Show.effect(() -> Arrays.fill((Object[]) new String[1], 1));
        Show.effect(() -> Arrays.sort(new Object[] {1, "a"}));
        Show.effect(() -> Arrays.copyOf(l, -1));
    }

    public static void main(String[] args) {
        for (int from : new int[] {-1, 0, 2, 6}) {
            for (int to : new int[] {-1, 1, 4, 7}) ranges(from, to);
        }
        everyType();
        int[] many = new int[500];
        Arrays.setAll(many, i -> Show.draw(300) - 150);
        Arrays.sort(many);
        Show.value(() -> Arrays.hashCode(many));
    }
}
