import java.util.*;
import java.util.stream.*;

public class Life {
    record Cell(int row, int col) {
        Stream<Cell> neighbours() {
            return IntStream.range(0, 9).filter(i -> i != 4).mapToObj(i -> new Cell(row + i / 3 - 1, col + i % 3 - 1));
        }
    }

    static Set<Cell> step(Set<Cell> alive) {
        return alive.stream()
                .flatMap(Cell::neighbours)
                .collect(Collectors.groupingBy(c -> c, Collectors.summingInt(c -> 1)))
                .entrySet().stream()
                .filter(e -> e.getValue() == 3 || e.getValue() == 2 && alive.contains(e.getKey()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    static String draw(Set<Cell> alive, int size) {
        char[][] board = new char[size][size];
        for (char[] row : board) Arrays.fill(row, '.');
        alive.forEach(c -> board[c.row()][c.col()] = '#');
        return Arrays.stream(board).map(String::new).collect(Collectors.joining(System.lineSeparator()));
    }

    static int commonSubsequence(String a, String b) {
        int[][] best = new int[a.length() + 1][b.length() + 1];
        for (int i = 1; i <= a.length(); i++)
            for (int j = 1; j <= b.length(); j++)
                best[i][j] = a.charAt(i - 1) == b.charAt(j - 1) ? best[i - 1][j - 1] + 1 : Math.max(best[i - 1][j], best[i][j - 1]);
        return best[a.length()][b.length()];
    }

    public static void main(String[] args) {
        Set<Cell> alive = Set.of(new Cell(0, 1), new Cell(1, 2), new Cell(2, 0), new Cell(2, 1), new Cell(2, 2));
        String first = draw(alive, 6);
        List<Set<Cell>> history = Stream.iterate(alive, Life::step).limit(5).collect(Collectors.toList());
        for (ListIterator<Set<Cell>> it = history.listIterator(); it.hasNext(); ) {
            System.out.println("Generation " + it.nextIndex());
            String picture = draw(it.next(), 6);
            System.out.println(picture + " similar: " + commonSubsequence(first, picture));
        }
        Set<Cell> kept = new HashSet<>(history.getLast());
        kept.retainAll(alive);
        System.out.println(kept.size() + " " + history.get(4).stream().mapToInt(Cell::row).boxed().sorted(Comparator.reverseOrder()).toList());
    }
}
