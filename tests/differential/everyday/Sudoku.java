import java.util.*;

public class Sudoku {
    private final int[][] grid = new int[9][9];
    private int guesses;

    Sudoku(String cells) {
        for (int i = 0; i < 81; i++) grid[i / 9][i % 9] = cells.charAt(i) == '.' ? 0 : Character.digit(cells.charAt(i), 10);
    }

    BitSet candidates(int r, int c) {
        BitSet free = new BitSet(10);
        free.set(1, 10);
        for (int i = 0; i < 9; i++) {
            free.clear(grid[r][i]);
            free.clear(grid[i][c]);
            free.clear(grid[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3]);
        }
        return free;
    }

    boolean solve(int cell) {
        if (cell == 81) return true;
        int r = cell / 9, c = cell % 9;
        if (grid[r][c] != 0) return solve(cell + 1);
        BitSet free = candidates(r, c);
        for (int d = free.nextSetBit(0); d >= 0; d = free.nextSetBit(d + 1)) {
            guesses++;
            grid[r][c] = d;
            if (solve(cell + 1)) return true;
        }
        grid[r][c] = 0;
        return false;
    }

    static int queens(int n, int columns, int left, int right) {
        int all = (1 << n) - 1, count = 0;
        if (columns == all) return 1;
        for (int free = all & ~(columns | left | right); free != 0; free &= free - 1) {
            int bit = Integer.lowestOneBit(free);
            count += queens(n, columns | bit, (left | bit) << 1, (right | bit) >>> 1);
        }
        return count;
    }

    static <T> void permute(List<T> items, int k, List<List<T>> out) {
        if (k == items.size()) out.add(new ArrayList<>(items));
        for (int i = k; i < items.size(); i++) {
            Collections.swap(items, i, k);
            permute(items, k + 1, out);
            Collections.swap(items, i, k);
        }
    }

    public static void main(String[] args) {
        Sudoku s = new Sudoku("..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..");
        System.out.println(s.candidates(0, 0) + " " + s.solve(0) + " " + s.guesses);
        for (int[] row : s.grid) System.out.println(Arrays.toString(row).replaceAll("[\\[\\],]", ""));
        for (int n = 4; n <= 7; n++) System.out.println(n + ": " + String.format("%8s", Integer.toBinaryString(queens(n, 0, 0, 0))).replace(' ', '0'));
        List<List<Character>> all = new ArrayList<>();
        permute(Arrays.asList('a', 'b', 'c'), 0, all);
        System.out.println(all);
    }
}
