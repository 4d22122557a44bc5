import java.util.*;

public class Bank {
    static class InsufficientFundsException extends Exception {
        private final long missing;

        InsufficientFundsException(String id, long missing) {
            super("Account " + id + " lacks " + missing + " cents");
            this.missing = missing;
        }

        long getMissing() { return missing; }
    }

    enum Kind { DEPOSIT, WITHDRAWAL, INTEREST, FEE }

    record Transaction(Kind kind, long cents) {}

    abstract static class Account {
        private static int next = 1000;
        protected final String id = "AC-" + next++;
        protected final String owner;
        protected long balance;
        final List<Transaction> history = new ArrayList<>();

        Account(String owner) { this.owner = Objects.requireNonNull(owner, "owner"); }

        void deposit(long cents) {
            if (cents <= 0) throw new IllegalArgumentException("Amount must be positive: " + cents);
            book(Kind.DEPOSIT, cents);
        }

        void withdraw(long cents) throws InsufficientFundsException {
            if (cents > available()) throw new InsufficientFundsException(id, cents - available());
            book(Kind.WITHDRAWAL, -cents);
        }

        protected void book(Kind kind, long cents) {
            balance += cents;
            history.add(new Transaction(kind, cents));
        }

        long available() { return balance; }

        abstract void endOfMonth();

        @Override
        public String toString() {
            return String.format("%-8s %-8s %-10s %,12.2f", getClass().getSimpleName(), id, owner, balance / 100.0);
        }
    }

    static class Savings extends Account {
        Savings(String owner) { super(owner); }

        @Override
        void endOfMonth() { book(Kind.INTEREST, Math.round(balance * 0.035 / 12)); }
    }

    static class Checking extends Account {
        Checking(String owner) { super(owner); }

        @Override
        long available() { return balance + 50_000; }

        @Override
        void endOfMonth() { if (balance < 0) book(Kind.FEE, -1500); }
    }

    private final Map<String, Account> accounts = new LinkedHashMap<>();

    <T extends Account> T open(T account) {
        accounts.put(account.id, account);
        return account;
    }

    void transfer(Account from, Account to, long cents) {
        try {
            from.withdraw(cents);
            to.deposit(cents);
            System.out.printf("Moved %d from %s to %s%n", cents, from.id, to.id);
        } catch (InsufficientFundsException e) {
            System.out.println("Failed: " + e.getMessage() + " (" + e.getMissing() + ")");
        } finally {
            System.out.println("-".repeat(30));
        }
    }

    public static void main(String[] args) {
        Bank bank = new Bank();
        var alice = bank.open(new Savings("Alice"));
        var bob = bank.open(new Checking("Bob"));
        alice.deposit(1_250_000);
        bob.deposit(20_000);
        bank.transfer(bob, alice, 60_000);
        bank.transfer(bob, alice, 60_000);
        try {
            alice.deposit(-5);
        } catch (IllegalArgumentException e) {
            System.out.println(e);
        }
        for (int month = 0; month < 3; month++) bank.accounts.values().forEach(Account::endOfMonth);
        bank.accounts.forEach((id, account) -> System.out.println(account));
        Map<Kind, Long> totals = new EnumMap<>(Kind.class);
        for (Account account : bank.accounts.values())
            for (Transaction t : account.history) totals.merge(t.kind(), t.cents(), Long::sum);
        System.out.println(totals);
        System.out.println(bob.history);
    }
}
