import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.*;

public class Library {
    static class Book {
        final String isbn;
        final String title;

        Book(String isbn, String title) {
            this.isbn = isbn;
            this.title = title;
        }

        @Override
        public boolean equals(Object o) {
            if (this == o) return true;
            if (o == null || getClass() != o.getClass()) return false;
            return Objects.equals(isbn, ((Book) o).isbn);
        }

        @Override
        public int hashCode() { return Objects.hash(isbn); }

        @Override
        public String toString() { return title; }
    }

    record Loan(String member, LocalDate due) {}

    private final Set<Book> shelf = new HashSet<>();
    private final Map<Book, Loan> loans = new HashMap<>();

    void lend(Book book, String member, LocalDate today) {
        if (!shelf.remove(book)) throw new IllegalStateException(book + " is not on the shelf");
        LocalDate due = today.plusWeeks(2);
        while (due.getDayOfWeek() == DayOfWeek.SATURDAY || due.getDayOfWeek() == DayOfWeek.SUNDAY) due = due.plusDays(1);
        loans.put(book, new Loan(member, due));
    }

    double giveBack(Book book, LocalDate today) {
        Loan loan = loans.remove(book);
        shelf.add(book);
        return today.isAfter(loan.due()) ? 0.25 * ChronoUnit.DAYS.between(loan.due(), today) : 0;
    }

    public static void main(String[] args) {
        Library library = new Library();
        Book emma = new Book("111", "Emma"), dune = new Book("222", "Dune");
        Collections.addAll(library.shelf, emma, dune, new Book("333", "Ulysses"), new Book("111", "Emma again"));
        LocalDate day = LocalDate.of(2024, 2, 17);
        library.lend(emma, "Ann", day);
        library.lend(dune, "Ben", LocalDate.parse("2023-12-20"));
        try {
            library.lend(emma, "Ben", day);
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(library.shelf + " " + library.loans);
        System.out.println(library.giveBack(dune, day) + " " + day.getMonth() + " " + day.isLeapYear() + " " + day.plusMonths(12));
    }
}
