import java.util.*;

public class Workers {
    interface Visitor<R> {
        R task(Task t);

        R group(Group g);
    }

    abstract static class Job {
        final String name;

        Job(String name) { this.name = name; }

        abstract <R> R accept(Visitor<R> v);
    }

    static final class Task extends Job {
        final int minutes;

        Task(String name, int minutes) {
            super(name);
            this.minutes = minutes;
        }

        <R> R accept(Visitor<R> v) { return v.task(this); }
    }

    static final class Group extends Job {
        final Vector<Job> parts = new Vector<>();

        Group(String name, Job... parts) {
            super(name);
            this.parts.addAll(List.of(parts));
        }

        <R> R accept(Visitor<R> v) { return v.group(this); }
    }

    static class Ring<T> {
        private T[] items;
        private int head, count;

        @SuppressWarnings("unchecked")
        Ring() { items = (T[]) new Object[2]; }

        void add(T item) {
            if (count == items.length) {
                T[] grown = Arrays.copyOf(items, count * 2);
                System.arraycopy(items, 0, grown, count, head);
                items = grown;
            }
            items[(head + count++) % items.length] = item;
        }

        T take() {
            T item = items[head];
            head = (head + 1) % items.length;
            count--;
            return item;
        }
    }

    public static void main(String[] args) {
        Job plan = new Group("release", new Task("code", 95), new Group("check", new Task("unit", 20), new Task("manual", 50)), new Task("ship", 5));
        Ring<Task> ring = new Ring<>();
        int total = plan.accept(new Visitor<Integer>() {
            public Integer task(Task t) {
                ring.add(t);
                return t.minutes;
            }

            public Integer group(Group g) { return g.parts.stream().mapToInt(j -> j.accept(this)).sum(); }
        });
        java.time.Duration length = java.time.Duration.ofMinutes(total);
        System.out.println(length + " = " + length.toHours() + "h " + length.toMinutesPart() + "m");
        class Slot {
            int used;
            final StringBuffer log = new StringBuffer();
        }
        Slot[] slots = {new Slot(), new Slot()};
        while (ring.count > 0) {
            Task t = ring.take();
            Slot idle = Collections.min(Arrays.asList(slots), (a, b) -> a.used - b.used);
            idle.used += t.minutes;
            idle.log.insert(0, t.name + " ");
        }
        for (Slot s : slots) System.out.println(s.log.toString().trim() + " " + s.used);
    }
}
