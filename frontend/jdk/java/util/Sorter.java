package java.util;

/**
 * Sorts objects by Tim Peters's natural merge sort, which the JDK documents that it uses. Any stable sort would do for
 * a lawful comparator, but one that overflows or counts its calls sees each comparison, so we make the same ones.
 */
final class Sorter {
    static final int SHORTEST_MERGED = 32;
    private static final int GALLOP = 7;

    private final Object[] items;
    private final Comparator<Object> order;
    /** Run i is from bounds[i] to bounds[i + 1]. */
    private int[] bounds;
    private int runs;
    private int gallopAfter;

    private Sorter(Object[] items, Comparator<?> order) {
        this.items = items;
        this.order = (Comparator<Object>) order;
    }

    /** A null order is the natural one. */
    static void sort(Object[] items, int from, int to, Comparator<?> order) {
        if (to - from < 2) return;
        Sorter sorter = new Sorter(items, order);
        if (to - from < SHORTEST_MERGED) sorter.formRun(from, to, to);
        else sorter.mergeRuns(from, to);
    }

    static IllegalArgumentException unlawful() {
        return new IllegalArgumentException("Comparison method violates its general contract!");
    }

    private int compare(Object x, Object y) { return Elements.compare(order, x, y); }

    /** Sorts a run that starts at `from` and reaches at least `least`. Returns its end. */
    private int formRun(int from, int least, int limit) {
        int end = from + 1;
        if (end == limit) return end;
        boolean falling = compare(items[end], items[from]) < 0;
        do end++;
        while (end < limit && compare(items[end], items[end - 1]) < 0 == falling);
        for (int i = from, j = end - 1; falling && i < j; i++, j--) {
            Object item = items[i];
            items[i] = items[j];
            items[j] = item;
        }
        for (; end < least; end++) {
            Object item = items[end];
            int place = bisect(item, items, from, end, true);
            for (int i = end; i > place; i--) items[i] = items[i - 1];
            items[place] = item;
        }
        return end;
    }

    private boolean goesAfter(Object key, Object item, boolean afterEqual) {
        return compare(key, item) >= (afterEqual ? 0 : 1);
    }

    private int bisect(Object key, Object[] array, int low, int high, boolean afterEqual) {
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (goesAfter(key, array[middle], afterEqual)) low = middle + 1;
            else high = middle;
        }
        return low;
    }

    /** The key's place in a range, sought in growing steps from one of its ends. */
    private int gallop(Object key, Object[] array, int from, int to, boolean fromStart, boolean afterEqual) {
        int start = fromStart ? from : to - 1;
        boolean rising = goesAfter(key, array[start], afterEqual);
        int sign = rising ? 1 : -1;
        int room = rising ? to - start : start - from + 1;
        int passed = 0;
        int step = 1;
        while (step < room && goesAfter(key, array[start + sign * step], afterEqual) == rising) {
            passed = step;
            step = 2 * step + 1;
        }
        step = Math.min(step, room);
        if (rising) return bisect(key, array, start + passed + 1, start + step, afterEqual);
        return bisect(key, array, start - step + 1, start - passed, afterEqual);
    }

    private void mergeRuns(int from, int to) {
        int shortest = to - from;
        int shift = 0;
        for (; shortest >= SHORTEST_MERGED; shortest /= 2) shift++;
        if (shortest << shift != to - from) shortest++;
        gallopAfter = GALLOP;
        bounds = new int[64];
        bounds[0] = from;
        while (bounds[runs] < to) {
            int start = bounds[runs];
            bounds[++runs] = formRun(start, start + Math.min(shortest, to - start), to);
            while (runs > 1 && (isCrowded(runs - 2) || length(runs - 2) <= length(runs - 1))) {
                mergeTop(isCrowded(runs - 2));
            }
        }
        while (runs > 1) mergeTop(runs > 2);
    }

    private int length(int run) { return bounds[run + 1] - bounds[run]; }

    /** Whether the lengths down the stack of runs fail to grow as fast as the Fibonacci numbers. */
    private boolean isCrowded(int run) {
        return run > 0 && length(run - 1) <= length(run) + length(run + 1)
                || run > 1 && length(run - 2) <= length(run - 1) + length(run);
    }

    private void mergeTop(boolean mayGoDeeper) {
        int run = mayGoDeeper && length(runs - 3) < length(runs - 1) ? runs - 3 : runs - 2;
        int middle = bounds[run + 1];
        int to = bounds[run + 2];
        for (int i = run + 1; i < runs; i++) bounds[i] = bounds[i + 1];
        runs--;
        int from = gallop(items[middle], items, bounds[run], middle, true, true);
        if (from == middle) return;
        to = gallop(items[middle - 1], items, middle, to, false, false);
        if (to > middle) new Merge(from, middle, to).run();
    }

    /** What is left of a run. */
    private static final class Rest {
        Object[] array;
        int from;
        int to;

        Rest(Object[] array, int from, int to) {
            this.array = array;
            this.from = from;
            this.to = to;
        }

        int size() { return to - from; }
    }

    /** Saves the shorter run, and fills the array from that run's side. */
    private final class Merge {
        private final boolean forwards;
        private final Rest left;
        private final Rest right;
        private final Rest saved;
        private final Rest unmoved;
        private int target;

        Merge(int from, int middle, int to) {
            forwards = middle - from <= to - middle;
            left = new Rest(items, from, middle);
            right = new Rest(items, middle, to);
            saved = forwards ? left : right;
            unmoved = forwards ? right : left;
            target = forwards ? from : to - 1;
            saved.array = new Object[saved.size()];
            for (int i = saved.from; i < saved.to; i++) saved.array[i - saved.from] = items[i];
            saved.to -= saved.from;
            saved.from = 0;
        }

        void run() {
            boolean going = take(unmoved, 1);
            while (going && takeSingly() && takeByGalloping()) gallopAfter = Math.max(gallopAfter, 0) + 2;
            gallopAfter = Math.max(gallopAfter, 1);
            if (saved.size() == 0) throw unlawful();
            take(unmoved, unmoved.size());
            take(saved, saved.size());
        }

        private Object head(Rest rest) { return rest.array[forwards ? rest.from : rest.to - 1]; }

        /** Returns whether there is more to compare. */
        private boolean take(Rest rest, int count) {
            for (int i = 0; i < count; i++) {
                if (forwards) items[target++] = rest.array[rest.from++];
                else items[target--] = rest.array[--rest.to];
            }
            return unmoved.size() > 0 && saved.size() > 1;
        }

        /** Goes on until one run has won often in a row. */
        private boolean takeSingly() {
            Rest leader = null;
            int streak = 0;
            do {
                Rest winner = compare(head(right), head(left)) < 0 ? unmoved : saved;
                streak = winner == leader ? streak + 1 : 1;
                leader = winner;
                if (!take(winner, 1)) return false;
            } while (streak < gallopAfter);
            return true;
        }

        /** Goes on while galloping pays. */
        private boolean takeByGalloping() {
            while (true) {
                int fromLeft = countAhead(left, head(right));
                if (!take(left, fromLeft) || !take(right, 1)) return false;
                int fromRight = countAhead(right, head(left));
                if (!take(right, fromRight) || !take(left, 1)) return false;
                gallopAfter--;
                if (fromLeft < GALLOP && fromRight < GALLOP) return true;
            }
        }

        private int countAhead(Rest rest, Object key) {
            int place = gallop(key, rest.array, rest.from, rest.to, forwards, rest == left);
            return forwards ? place - rest.from : rest.to - place;
        }
    }
}
