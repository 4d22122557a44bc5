package java.util;

public class Stack<E> extends Vector<E> {
    public Stack() {}

    public boolean empty() { return size() == 0; }

    public E push(E element) {
        addElement(element);
        return element;
    }

    public E pop() {
        int depth = size();
        E top = peek();
        removeElementAt(depth - 1);
        return top;
    }

    public E peek() {
        int depth = size();
        if (depth == 0) throw new EmptyStackException();
        return elementAt(depth - 1);
    }

    public int search(Object element) {
        int index = lastIndexOf(element);
        return index < 0 ? -1 : size() - index;
    }
}
