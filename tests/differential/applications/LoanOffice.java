import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;

public class LoanOffice {
    private static final DecimalFormat MONEY = new DecimalFormat("#,##0.00");
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("dd/MM/yyyy");

    record Instalment(int number, LocalDate due, BigDecimal interest, BigDecimal principal, BigDecimal balance) {
        BigDecimal total() {
            return interest.add(principal);
        }
    }

    record Loan(String borrower, BigDecimal amount, BigDecimal annualRate, int months, LocalDate start) {
        Loan {
            if (amount.signum() <= 0) {
                throw new IllegalArgumentException("Amount must be positive, got " + amount.toPlainString());
            }
        }

        BigDecimal monthlyRate() {
            return annualRate.divide(BigDecimal.valueOf(1200), MathContext.DECIMAL64);
        }

        BigDecimal payment() {
            if (annualRate.compareTo(BigDecimal.ZERO) == 0) {
                return amount.divide(BigDecimal.valueOf(months), 2, RoundingMode.HALF_UP);
            }
            BigDecimal growth = BigDecimal.ONE.add(monthlyRate()).pow(months);
            return amount.multiply(monthlyRate())
                    .multiply(growth)
                    .divide(growth.subtract(BigDecimal.ONE), 2, RoundingMode.HALF_EVEN);
        }
    }

    static LocalDate nextBusinessDay(LocalDate date) {
        LocalDate day = date;
        while (day.getDayOfWeek() == DayOfWeek.SATURDAY || day.getDayOfWeek() == DayOfWeek.SUNDAY) {
            day = day.plusDays(1);
        }
        return day;
    }

    static List<Instalment> schedule(Loan loan) {
        List<Instalment> result = new ArrayList<>();
        BigDecimal balance = loan.amount();
        BigDecimal payment = loan.payment();
        for (int month = 1; month <= loan.months(); month++) {
            BigDecimal interest = balance.multiply(loan.monthlyRate()).setScale(2, RoundingMode.HALF_UP);
            BigDecimal principal = month == loan.months() ? balance : payment.subtract(interest);
            balance = balance.subtract(principal);
            LocalDate due = nextBusinessDay(loan.start().plusMonths(month));
            result.add(new Instalment(month, due, interest, principal, balance));
        }
        return result;
    }

    static void print(Loan loan) {
        System.out.println(loan);
        List<Instalment> instalments = schedule(loan);
        for (Instalment row : instalments) {
            System.out.printf("%2d %s %,10.2f %,10.2f %12s%n",
                    row.number(),
                    row.due().format(DATE),
                    row.interest(),
                    row.principal(),
                    MONEY.format(row.balance()));
        }
        BigDecimal paid = instalments.stream()
                .map(Instalment::total)
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        long days = ChronoUnit.DAYS.between(loan.start(), instalments.getLast().due());
        System.out.println("Paid " + MONEY.format(paid) + " over " + days + " days");
    }

    public static void main(String[] args) {
        String[] applications = {
            "Okafor;12000.00;6.5;12;2024-01-31",
            "Lindqvist;999.99;0;4;2023-11-15",
            "Moreau;-5;3;6;2024-03-01",
            "Tanaka;2500;4.25;six;2024-03-01",
        };
        for (String application : applications) {
            String[] fields = application.split(";");
            try {
                BigDecimal amount = new BigDecimal(fields[1]);
                BigDecimal rate = new BigDecimal(fields[2]);
                print(new Loan(fields[0], amount, rate, Integer.parseInt(fields[3]), LocalDate.parse(fields[4])));
            } catch (IllegalArgumentException e) {
                System.out.println("Rejected (" + e.getClass().getSimpleName() + "): " + e.getMessage());
            }
        }
    }
}
