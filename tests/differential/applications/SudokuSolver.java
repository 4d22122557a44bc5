import java.util.Arrays;
import java.util.Scanner;
import java.util.StringJoiner;

public class SudokuSolver {
    private static final int SIZE = 9;

    private final int[][] grid = new int[SIZE][SIZE];
    private final int[] rows = new int[SIZE];
    private final int[] columns = new int[SIZE];
    private final int[] boxes = new int[SIZE];
    private long guesses;

    SudokuSolver(String puzzle) {
        try (Scanner scanner = new Scanner(puzzle)) {
            for (int row = 0; scanner.hasNext(); row++) {
                String line = scanner.next();
                for (int column = 0; column < SIZE; column++) {
                    char cell = line.charAt(column);
                    if (Character.isDigit(cell)) {
                        give(row, column, Character.getNumericValue(cell));
                    }
                }
            }
        }
    }

    private void give(int row, int column, int digit) {
        if ((candidates(row, column) & 1 << digit) == 0) {
            throw new IllegalStateException("Duplicate " + digit + " at r" + (row + 1) + "c" + (column + 1));
        }
        toggle(row, column, digit);
    }

    private void toggle(int row, int column, int digit) {
        grid[row][column] ^= digit;
        rows[row] ^= 1 << digit;
        columns[column] ^= 1 << digit;
        boxes[row / 3 * 3 + column / 3] ^= 1 << digit;
    }

    private int candidates(int row, int column) {
        return ~(rows[row] | columns[column] | boxes[row / 3 * 3 + column / 3]) & 0b11_1111_1110;
    }

    boolean solve() {
        int best = -1;
        int fewest = Integer.MAX_VALUE;
        search:
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) {
                int count = Integer.bitCount(candidates(row, column));
                if (grid[row][column] == 0 && count < fewest) {
                    fewest = count;
                    best = row * SIZE + column;
                    if (count <= 1) {
                        break search;
                    }
                }
            }
        }
        if (best < 0) {
            return true;
        }
        for (int open = candidates(best / SIZE, best % SIZE); open != 0; open &= open - 1) {
            int digit = Integer.numberOfTrailingZeros(open);
            guesses++;
            toggle(best / SIZE, best % SIZE, digit);
            if (solve()) {
                return true;
            }
            toggle(best / SIZE, best % SIZE, digit);
        }
        return false;
    }

    @Override
    public String toString() {
        StringJoiner lines = new StringJoiner(System.lineSeparator());
        for (int[] row : grid) {
            lines.add(Arrays.toString(row).replaceAll("[\\[\\],]", ""));
        }
        return lines.toString();
    }

    public static void main(String[] args) {
        String[] puzzles = {
            "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79",
            "1........ ...2..... ......3.. .4....... ....5.... .......6. ..7...... .....8... ........9",
            "11.......",
            "123",
        };
        for (String puzzle : puzzles) {
            try {
                SudokuSolver solver = new SudokuSolver(puzzle);
                System.out.println(solver.solve() ? solver : "No solution");
                System.out.println(solver.guesses + " guesses, checksum " + Arrays.deepHashCode(solver.grid));
            } catch (IllegalStateException | StringIndexOutOfBoundsException e) {
                System.out.println("Bad puzzle: " + e.getMessage());
            }
        }
    }
}
