public class Loops {
    static int swaps(int rounds) {
        int a = 1;
        int b = 2;
        int c = 3;
        while (rounds-- > 0) {
            int first = a;
            a = b;
            b = c;
            c = first;
        }
        return a * 100 + b * 10 + c;
    }

    static int lateWrite() {
        int seen = 0;
        int outer = 1;
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 2; j++) seen = seen * 3 + outer;
            if (i == 1) continue;
            outer++;
        }
        return seen;
    }

    static int once() {
        int x = 0;
        while (true) {
            do {
                x++;
                break;
            } while (true);
            x *= 5;
            break;
        }
        x++;
        for (int i = 0; i < 2; i++) x += i;
        return x;
    }

    public static void main(String[] args) {
        System.out.println(swaps(0) + " " + swaps(1) + " " + swaps(5) + " " + lateWrite() + " " + once());
        int n = 0;
        do {
            if (++n % 2 == 0) continue;
            System.out.print(n);
        } while (n < 6);
        rows:
        for (int i = 0, limit = 4; i < limit; i++, limit--) {
            int j = 0;
            while (true) {
                if (j > i) continue rows;
                block: {
                    if (j++ == 0) break block;
                    if (i == 3) break rows;
                    System.out.print("x");
                }
                System.out.print(i + "" + j + " ");
            }
        }
        int[] cells = {1, 2, 3};
        for (long cell : cells) {
            cells[2] = 9;
            cells = new int[3];
            System.out.print(cell++);
        }
        String previous = null;
        for (String word : new String[] {"a", "b", null, "c"}) {
            System.out.println(previous == null ? "none" : previous.length());
            previous = word;
        }
        previous.length();
        for (int i = 0; i < 2; i++) {
            System.out.println(previous.length());
            previous = null;
        }
    }
}
