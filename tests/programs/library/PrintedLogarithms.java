// expect: safe

/** The last bits of the sums reach the output, but have no say in the assertion. */
public class PrintedLogarithms {
    public static void main(String[] args) {
        double sum = 0;
        StringBuilder sums = new StringBuilder();
        for (int i = 1; i < 20; i++) {
            sum += Math.log(i);
            sums.append(sum).append(',');
            System.out.printf("%8.2f%n", sum);
        }
        System.out.println(sums);
        assert sum < 40;
    }
}
