// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

/** A generic linked stack holds no null. */
public class GenericStackBroken {
    static class Stack<T> {
        private class Link {
            final T item;
            final Link below;
            Link(T item, Link below) { this.item = item; this.below = below; }
        }

        private Link top;
        private int depth;

        void push(T item) { top = new Link(item, top); depth++; }
        boolean isEmpty() { return depth == 0; }

        T pop() {
            T item = top.item;
            top = top.below;
                return item;
        }
    }

    public static void main(String[] args) {
        Stack<String> stack = new Stack<>();
        while (Verifier.nondetBoolean()) {
            if (Verifier.nondetBoolean()) stack.push("a" + Verifier.nondetInt());
            else if (!stack.isEmpty()) assert stack.pop() != null;
        }
    }
}
