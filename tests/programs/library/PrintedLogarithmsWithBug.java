// expect: unsafe

/** The last bits of the sums reach the output, but have no say in the failure. */
public class PrintedLogarithmsWithBug {
    public static void main(String[] args) {
        double sum = 0;
        StringBuilder sums = new StringBuilder();
        for (int i = 1; i < 20; i++) {
            sum += Math.log(i);
            sums.append(sum).append(',');
            System.out.printf("%8.2f%n", sum);
        }
        System.out.println(sums);
        assert sum < 39;
    }
}
