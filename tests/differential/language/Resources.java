public class Resources {
    static class Door implements AutoCloseable {
        final String name;
        final boolean jams;

        Door(String name, boolean jams) {
            if (name.isEmpty()) throw new IllegalArgumentException("nameless");
            this.name = name;
            this.jams = jams;
            System.out.print("open " + name + ", ");
        }

        public void close() {
            System.out.print("close " + name + ", ");
            if (jams) throw new IllegalStateException(name);
        }
    }

    static int use(String second, boolean jams, int mode) {
        try (Door a = new Door("a", jams); Door absent = null; Door b = new Door(second, jams)) {
            if (mode == 1) return 1;
            if (mode == 2) throw new RuntimeException("body");
        } catch (RuntimeException e) {
            System.out.print("caught " + e.getMessage() + ", ");
            for (Throwable other : e.getSuppressed()) System.out.print("suppressed " + other.getMessage() + ", ");
        } finally {
            System.out.print("finally ");
        }
        return 0;
    }

    public static void main(String[] args) {
        for (int mode = 0; mode < 3; mode++) {
            System.out.println(use("b", false, mode));
            System.out.println(use("b", true, mode));
            System.out.println(use("", true, mode));
        }
        Door door = new Door("shared", false);
        for (int i = 0; i < 3; i++) {
            try (door) {
                if (i == 0) continue;
                break;
            }
        }
        synchronized (door) {
            System.out.println("locked");
        }
        Object lock = null;
        synchronized (lock) {
            System.out.println("unreachable");
        }
    }
}
