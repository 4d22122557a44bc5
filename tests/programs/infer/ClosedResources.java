import java.io.*;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Scanner;

/** Resources that are closed on some paths, by helpers, or by their owners. */
public class ClosedResources {
    static int unguardedA(File file) throws IOException {
        InputStream in = new FileInputStream(file); // report: resource-leak
        int first = in.read();
        in.close();
        return first;
    }

    static int unguardedB(File file) throws IOException {
        InputStream in = null;
        try {
            in = new FileInputStream(file);
            return in.read();
        } finally {
            if (in != null) in.close();
        }
    }

    static void closeQuietly(Closeable closeable) {
        try {
            if (closeable != null) closeable.close();
        } catch (IOException e) {
            e.printStackTrace();
        }
    }

    static void earlyA(File file, boolean skip) throws IOException {
        Reader in = new FileReader(file); // report: resource-leak
        if (skip) return;
        closeQuietly(in);
    }

    static void earlyB(File file, boolean skip) throws IOException {
        if (skip) return;
        Reader in = new FileReader(file);
        closeQuietly(in);
    }

    static void twoA(File from, File to) throws IOException {
        InputStream in = new FileInputStream(from); // report: resource-leak
        OutputStream out = new FileOutputStream(to);
        closeQuietly(in);
        closeQuietly(out);
    }

    static int inMemoryB(byte[] bytes) throws IOException {
        return new DataInputStream(new ByteArrayInputStream(bytes)).readInt() + new Scanner("1").nextInt();
    }

    static class Log implements Closeable {
        private final Writer out;

        Log(File file) throws IOException {
            out = new BufferedWriter(new FileWriter(file));
        }

        void write(String line) throws IOException {
            out.write(line);
        }

        public void close() throws IOException {
            out.close();
        }
    }

    static void ownedA(File file) throws IOException {
        Log log = new Log(file); // report: resource-leak
        log.write("a");
    }

    static void ownedB(File file) throws IOException {
        try (Log log = new Log(file)) {
            log.write("a");
        }
    }

    static void keptB(File file, List<InputStream> all) throws IOException {
        all.add(new FileInputStream(file));
    }

    static void reopenedA(File[] files) throws IOException {
        InputStream in = null;
        for (File file : files) in = new FileInputStream(file); // report: resource-leak
        closeQuietly(in);
    }

    static void reopenedB(File[] files) throws IOException {
        for (File file : files) closeQuietly(new FileInputStream(file));
    }

    static long linesA(Path path) throws IOException {
        BufferedReader reader = Files.newBufferedReader(path); // report: resource-leak
        long count = 0;
        while (reader.readLine() != null) count++;
        return count;
    }

    static long linesB(Path path) throws IOException {
        try (var lines = Files.lines(path)) {
            return lines.count();
        }
    }

    static int peek(InputStream in) throws IOException {
        return in.read();
    }

    static int lentA(File file) throws IOException {
        return peek(new FileInputStream(file)); // report: resource-leak
    }

    static InputStream viewB(String host) throws IOException {
        Socket socket = new Socket(host, 80);
        try {
            return new BufferedInputStream(socket.getInputStream());
        } catch (IOException e) {
            socket.close();
            throw e;
        }
    }

    static int scannedA(File file) throws IOException {
        Scanner scanner = new Scanner(file); // report: resource-leak
        if (!scanner.hasNextInt()) return 0;
        int value = scanner.nextInt();
        scanner.close();
        return value;
    }

    static void printedB(File file) throws IOException {
        PrintWriter out = new PrintWriter(new FileWriter(file));
        out.printf("%d", 1).append("x");
        out.close();
    }
}
