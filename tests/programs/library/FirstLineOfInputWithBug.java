// expect: unsafe
import java.io.*;

public class FirstLineOfInputWithBug {
    public static void main(String[] args) throws IOException {
        String line = new BufferedReader(new InputStreamReader(System.in)).readLine();
        if (!"quit".equals(line)) System.out.println(line.length());
    }
}
