public class ArrayChecks {
    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("done");
        } catch (ClassCastException | NullPointerException e) {
            System.out.println(e.getClass().getName());
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    static void store(Object[] array, Object value) {
        attempt(() -> array[0] = value);
    }

    public static void main(String[] args) {
        int[][][] cube = new int[2][3][];
        cube[1][2] = new int[] {4, 5};
        long[][] grid = new long[2][2];
        grid[0][1] = 3;
        System.out.println(cube[1].length + " " + cube[0][0] + " " + cube[1][2][1] + " " + grid[1][1] + grid[0][1]);
        System.out.println((new boolean[1])[0] + " " + (int) (new char[1])[0]);

        long[][] shallow = grid.clone();
        long[] deep = grid[0].clone();
        shallow[0][0] = 8;
        System.out.println(grid[0][0] + " " + deep[0] + " " + deep[1] + " " + (shallow == grid));

        Object[] texts = new String[1];
        store(texts, "a");
        store(texts, null);
        store(texts, 1);
        store(texts.clone(), 1.0);
        store(new String[0], 1);
        store(new Number[1], 1);
        store(new Comparable[1], new Object());
        store(grid, new long[0]);
        store(grid, new int[0]);
        store(new Object[1][], texts);
        store(new String[1][], new Object[0]);
        Object[] numbers = new Integer[] {1};
        attempt(() -> numbers[0] += "x");

        int size = -3;
        attempt(() -> cube[2] = null);
        attempt(() -> cube[size] = null);
        attempt(() -> cube[0][0][0]++);
        attempt(() -> cube[0] = new int[size][]);
        attempt(() -> cube[0][0].clone());
        attempt(() -> grid[0][0] %= grid[1][0]);

        for (Object object : new Object[] {cube, deep, texts, "text", null}) {
            System.out.println((object instanceof Object[]) + " " + (object instanceof long[]) + " "
                + (object instanceof Cloneable) + " " + (object instanceof Comparable[]) + " "
                + (object instanceof java.io.Serializable[]) + " " + (object instanceof Object));
            attempt(() -> System.out.print(((CharSequence[]) object) == null));
        }
        System.out.println(cube.getClass().getName() + " " + texts.getClass().getName() + " " + cube.getClass().getSimpleName());
    }
}
