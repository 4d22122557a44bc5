package java.util;

import jhorn.internal.Native;

/**
 * All that a collection has ever held, in no order. Each element goes to any slot, and some guess of the slots loses
 * none that is still in the collection. The heap model makes the array a relation: the fact about all elements.
 */
final class Bag<E> {
    private final Object[] slots = new Object[Guess.slotCount()];
    private boolean holdsNull;

    void add(E element) {
        slots[Guess.slotToFill(slots.length)] = element;
        holdsNull |= element == null;
    }

    E anyOrNull() { return (E) slots[Guess.slotToRead(slots.length)]; }

    E any() {
        E element = anyOrNull();
        Native.assume(element != null | holdsNull);
        return element;
    }
}
