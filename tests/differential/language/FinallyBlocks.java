public class FinallyBlocks {
    static int keepsValue() {
        int x = 1;
        try {
            return x;
        } finally {
            x = 2;
        }
    }

    static int overrides(int mode) {
        try {
            if (mode == 0) throw new IllegalStateException();
            return 1;
        } finally {
            if (mode < 2) return 2;
        }
    }

    static String nested(int mode) {
        String log = "";
        outer:
        for (int i = 0; i < 3; i++) {
            try {
                for (int j = 0; j < 2; j++) {
                    try {
                        log += "b";
                        if (mode == 0) continue;
                        if (mode == 1) continue outer;
                        if (mode == 2) break;
                        if (mode == 3) break outer;
                        if (mode == 4) return log;
                        if (mode >= 5) log += 1 / (j * i);
                    } finally {
                        log += "i";
                        if (mode == 6) continue;
                        if (mode == 7) break outer;
                    }
                    log += "e";
                }
            } catch (ArithmeticException e) {
                log += "c";
                if (i == 1) return log;
            } finally {
                log += "o";
                System.out.print(log.length() + " ");
            }
        }
        return log;
    }

    static int cancelledReturn() {
        try {
            return 1;
        } finally {
            cancel:
            try {
                return 2;
            } finally {
                break cancel;
            }
        }
    }

    static void replaces() {
        try {
            try {
                throw new IllegalArgumentException("first");
            } catch (IllegalArgumentException e) {
                throw new IllegalStateException("second", e);
            } catch (IllegalStateException e) {
                System.out.println("a sibling must not catch");
            } finally {
                try {
                    throw new RuntimeException("inner");
                } catch (RuntimeException e) {
                    System.out.println(e.getMessage());
                }
            }
        } catch (RuntimeException e) {
            System.out.println(e.getMessage() + " " + e.getCause().getMessage());
        }
    }

    static void finallyIsOutsideItsTry() {
        int runs = 0;
        try {
            try {
                return;
            } catch (RuntimeException e) {
                System.out.println("its own catch must not run");
            } finally {
                runs++;
                throw new RuntimeException();
            }
        } catch (RuntimeException e) {
            System.out.println(runs);
        }
    }

    static int progress(int[] cells) {
        int step = 0;
        try {
            step = 1;
            cells[0] = 1;
            step = 2;
            for (int i = 1; i < 3; step++) cells[i++] = step;
            step += 10 / cells[3];
        } catch (NullPointerException | ArrayIndexOutOfBoundsException e) {
            return -step;
        } catch (RuntimeException e) {
            step *= 100;
        }
        return step;
    }

    public static void main(String[] args) {
        System.out.println(keepsValue() + " " + overrides(0) + overrides(1) + overrides(2) + " " + cancelledReturn());
        for (int mode = 0; mode < 8; mode++) System.out.println(nested(mode));
        replaces();
        finallyIsOutsideItsTry();
        System.out.println(progress(null));
        for (int length = 0; length < 5; length++) System.out.println(progress(new int[length]));
        try {
            throw null;
        } finally {
            System.out.println("last");
        }
    }
}
