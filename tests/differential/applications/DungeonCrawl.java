import java.text.MessageFormat;
import java.util.*;

public class DungeonCrawl {
    enum Direction {
        NORTH(-1, 0), EAST(0, 1), SOUTH(1, 0), WEST(0, -1);

        final int down;
        final int right;

        Direction(int down, int right) {
            this.down = down;
            this.right = right;
        }
    }

    record Position(int row, int column) {
        Position step(Direction direction) {
            return new Position(row + direction.down, column + direction.right);
        }
    }

    abstract static class Creature {
        protected int health;

        Creature(int health) {
            this.health = health;
        }

        abstract int damage(Random dice);

        @Override
        public String toString() {
            return getClass().getSimpleName() + "(" + health + ")";
        }
    }

    static class Hero extends Creature {
        final List<String> trophies = new ArrayList<>();

        Hero() {
            super(40);
        }

        @Override
        int damage(Random dice) {
            return dice.nextInt(1, 7) + trophies.size();
        }
    }

    static class Goblin extends Creature {
        Goblin() {
            super(9);
        }

        @Override
        int damage(Random dice) {
            return dice.nextFloat() < 0.25f ? 0 : 3;
        }
    }

    static List<Position> route(char[][] map, Position start) {
        Map<Position, Position> cameFrom = new HashMap<>();
        Queue<Position> frontier = new ArrayDeque<>(List.of(start));
        cameFrom.put(start, null);
        while (!frontier.isEmpty()) {
            Position here = frontier.poll();
            if (map[here.row()][here.column()] == '>') {
                return java.util.stream.Stream.iterate(here, Objects::nonNull, cameFrom::get).toList().reversed();
            }
            for (Direction direction : Direction.values()) {
                Position next = here.step(direction);
                if (map[next.row()][next.column()] != '#' && !cameFrom.containsKey(next)) {
                    cameFrom.put(next, here);
                    frontier.add(next);
                }
            }
        }
        return Collections.emptyList();
    }

    static void fight(Hero hero, Creature enemy, Random dice) {
        while (hero.health > 0 && (enemy.health -= hero.damage(dice)) > 0) {
            hero.health -= enemy.damage(dice);
            System.out.println(MessageFormat.format("  {0} trades blows with {1}", hero, enemy));
        }
        hero.trophies.add(enemy.toString());
    }

    public static void main(String[] args) {
        char[][] map = """
                ###########
                #  g#   g #
                # # # ### #
                #g#  g#>  #
                ###########
                """.lines().map(String::toCharArray).toArray(char[][]::new);
        Hero hero = new Hero();
        Random dice = new Random(5);
        List<Position> path = route(map, new Position(1, 1));
        for (Position position : path) {
            if (map[position.row()][position.column()] == 'g') {
                System.out.println("Ambush at " + position);
                fight(hero, new Goblin(), dice);
            }
            map[position.row()][position.column()] = '*';
        }
        Arrays.stream(map).map(String::new).forEach(System.out::println);
        System.out.println(MessageFormat.format("{0} steps, {1} gold, {2}", path.size(), 450 * 3, hero.trophies));
    }
}
