import java.math.*;
import java.text.*;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAdjusters;
import java.util.*;
import java.util.function.Supplier;
import java.util.regex.*;
import java.util.stream.*;

public class LessCommonCalls {
    static void show(Supplier<Object> call) {
        try {
            System.out.println(call.get());
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    static void newestEntries() {
        LinkedHashMap<String, Integer> map = new LinkedHashMap<>(16, 0.75f, true);
        show(() -> map.lastEntry() + " " + map.pollLastEntry());
        for (String key : List.of("c", "a", "b")) map.put(key, map.size());
        map.get("c");
        show(() -> map.lastEntry() + " " + map.pollLastEntry() + " " + map.lastEntry() + " " + map);
    }

    static void draws() {
        Random random = new Random(1);
        long hash = 0;
        for (int i = 0; i < 3001; i++) hash = 31 * hash + Double.doubleToLongBits(random.nextGaussian());
        random.setSeed(2);
        System.out.println(hash + " " + random.nextGaussian());
        show(() -> random.ints(5, -3, 7).boxed().toList() + " " + random.ints(3, 0, 8).sum());
        show(() -> random.ints(5, 0, 9).count() + " " + random.nextInt());
        show(() -> random.ints(9, 0, 9).limit(2).sum() + " " + random.ints(0, 0, 9).sum() + " " + random.nextInt());
        show(() -> random.ints(-1, 1, 1));
        show(() -> random.ints(1, 1, 1));
    }

    static void bigNumbers() {
        String[] values = {"0.00", "1", "-6.5", "1200", "9.9996", "1E+3", "0.125", "999999", "0.005", "-0.001"};
        for (String x : values) {
            BigDecimal value = new BigDecimal(x);
            for (String y : values) show(() -> value.divide(new BigDecimal(y), new MathContext(3)));
            show(() -> value.round(new MathContext(2, RoundingMode.CEILING)));
            show(() -> new DecimalFormat("#,##0.00").format(value) + new DecimalFormat("#.#%").format(value));
            show(() -> NumberFormat.getCurrencyInstance(Locale.US).format(value.doubleValue() / 3));
            show(() -> NumberFormat.getPercentInstance(Locale.US).format(value.doubleValue() / 3));
        }
        for (long n : new long[] {-7, 0, 1, 2, 36, 560, 2046, 3215031750L}) {
            BigInteger big = BigInteger.valueOf(n);
            show(() -> big.nextProbablePrime());
            show(() -> big.modPow(BigInteger.valueOf(n % 97 == 0 ? 0 : -5), BigInteger.valueOf(97)));
            show(() -> big.modInverse(BigInteger.ONE) + " " + big.toString(99) + new BigInteger(big.toString(7), 36));
            show(() -> String.format("%#012X", big.abs()));
        }
        show(() -> new BigInteger("1", 37));
        show(() -> MessageFormat.format("{1} {0}} {2} {3} {4}", 1234.56789, null, "$1\\", -1234567L));
    }

    static void dates() {
        DateTimeFormatter wordy = DateTimeFormatter.ofPattern("E EEEE, d dd M MM MMM MMMM yyyy H:mm:ss");
        LocalDateTime start = LocalDateTime.of(2024, 1, 31, 23, 5);
        for (int hours = -9000; hours < 9000; hours += 701) {
            LocalDateTime moment = start.plusHours(hours).plus(Duration.ofSeconds(hours & 3));
            LocalDate date = moment.toLocalDate();
            show(() -> moment + moment.format(wordy) + " " + moment.hashCode() + " " + moment.compareTo(start));
            show(() -> Period.between(start.toLocalDate(), date) + " " + Period.between(date, start.toLocalDate()));
            show(() -> date.with(TemporalAdjusters.previous(DayOfWeek.MONDAY))
                    + " " + date.with(TemporalAdjusters.nextOrSame(DayOfWeek.MONDAY)));
            show(() -> String.format("%tY %<tm %<td %<-12tF|", date) + moment.toLocalTime().plusMinutes(-999));
        }
        for (String text : List.of("2023-02-29", "2023-13-40", "2023-01-00")) show(() -> LocalDate.parse(text));
        show(() -> LocalDate.parse("29.02.2024", DateTimeFormatter.ofPattern("dd.MM.yyyy")));
        show(() -> LocalTime.parse("23:59:01").compareTo(LocalTime.of(1, 2)));
        show(() -> LocalTime.of(1, 60));
        show(() -> YearMonth.of(2024, 11).plusMonths(3).hashCode());
        show(() -> YearMonth.of(2023, 2).atDay(29));
    }

    static void collections() {
        show(() -> Arrays.compare(new int[] {1}, new int[] {1, 2, 3}) + " " + Arrays.compare(new int[0], null));
        show(() -> EnumSet.complementOf(EnumSet.copyOf(EnumSet.noneOf(DayOfWeek.class))));
        show(() -> EnumSet.copyOf(new ArrayList<DayOfWeek>()));
        show(() -> Objects.deepEquals(new int[][] {{1}}, new int[][] {{1}}) + " " + Objects.deepEquals(null, 1));
        show(() -> HexFormat.of().formatHex(BitSet.valueOf(new byte[] {1, 0, -128, 0}).toByteArray()));
        for (String text : List.of("", ",", ",a,,b,,")) show(() -> Pattern.compile(",").splitAsStream(text).toList());
        show(() -> List.of("a\r\nb\n\rc\fd\13e\205f".split("\\R")) + " " + "\r\n".matches("\\R\\n"));
        Matcher digits = Pattern.compile("(\\d)(x)?").matcher("1 2x 3");
        show(() -> digits.results().limit(2).toList().stream().map(m -> m.start() + m.group(2)).toList());
        show(() -> digits.results().count() + digits.replaceAll(m -> "<$1" + m.end() + ">"));
        show(() -> Stream.of(1, 2).collect(Collectors.flatMapping(n -> n > 1 ? null : Stream.of(n, n),
                Collectors.toList())));
        Vector<Integer> vector = new Vector<>(List.of(1, 2, 1));
        for (int from = -1; from <= 3; from++) {
            int start = from;
            show(() -> vector.indexOf(1, start));
            show(() -> vector.lastIndexOf(1, start));
        }
    }

    public static void main(String[] args) {
        draws();
        newestEntries();
        bigNumbers();
        dates();
        collections();
    }
}
