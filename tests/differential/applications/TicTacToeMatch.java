import java.util.*;
import java.util.stream.IntStream;

public class TicTacToeMatch {
    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6},
    };

    static final class Board implements Cloneable {
        private char[] cells = ".........".toCharArray();
        private char turn = 'X';

        @Override
        public Board clone() {
            try {
                Board copy = (Board) super.clone();
                copy.cells = cells.clone();
                return copy;
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }

        Board play(int cell) {
            Board next = clone();
            next.cells[cell] = turn;
            next.turn = turn == 'X' ? 'O' : 'X';
            return next;
        }

        boolean won() {
            for (int[] line : LINES) {
                char first = cells[line[0]];
                if (first != '.' && first == cells[line[1]] && first == cells[line[2]]) {
                    return true;
                }
            }
            return false;
        }

        int[] moves() {
            return IntStream.range(0, 9).filter(i -> cells[i] == '.').toArray();
        }

        @Override
        public boolean equals(Object other) {
            return other != null && getClass() == other.getClass() && Arrays.equals(cells, ((Board) other).cells);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(cells);
        }

        @Override
        public String toString() {
            return new StringBuilder().append(cells).insert(6, '/').insert(3, '/').toString();
        }
    }

    @FunctionalInterface
    interface Player {
        int choose(Board board);
    }

    static class Minimax implements Player {
        private final Map<Board, Integer> memo = new HashMap<>();

        int score(Board board) {
            Integer known = memo.get(board);
            if (known == null) {
                known = board.won()
                        ? -1
                        : Arrays.stream(board.moves()).map(m -> -score(board.play(m))).max().orElse(0);
                memo.put(board, known);
            }
            return known;
        }

        @Override
        public int choose(Board board) {
            return Arrays.stream(board.moves()).boxed().min(Comparator.comparing(m -> score(board.play(m)))).get();
        }
    }

    static String match(Player crosses, Player noughts, int opening) {
        Board board = new Board().play(opening).play(4).play(8 - opening);
        while (!board.won() && board.moves().length > 0) {
            board = board.play((board.turn == 'X' ? crosses : noughts).choose(board));
        }
        return board + " " + (!board.won() ? "draw" : board.turn == 'X' ? "O wins" : "X wins");
    }

    public static void main(String[] args) {
        Random random = new Random(11);
        Minimax expert = new Minimax();
        Map<String, Player> players = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        players.put("Minimax", expert);
        players.put("first", board -> board.moves()[0]);
        players.put("Random", board -> board.moves()[random.nextInt(board.moves().length)]);
        players.forEach((xName, x) -> players.forEach((oName, o) ->
                System.out.printf("%8s v %-8s %s%n", xName, oName, match(x, o, random.nextBoolean() ? 0 : 1))));
        System.out.println(expert.memo.size() + " positions examined");
    }
}
