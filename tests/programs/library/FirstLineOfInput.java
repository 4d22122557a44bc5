// expect: safe
import java.io.*;

public class FirstLineOfInput {
    public static void main(String[] args) throws IOException {
        String line = new BufferedReader(new InputStreamReader(System.in)).readLine();
        if (line != null) System.out.println(line.length());
    }
}
