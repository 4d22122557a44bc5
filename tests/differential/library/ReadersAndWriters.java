import java.io.*;
import java.net.*;
import java.util.*;

public class ReadersAndWriters {
    static final String[] TOKENS = {"12", "-3", "+4", "007", "3000000000", "99999999999999999999", "1.5", ".5", "5.",
            "1e3", "1e", "-", "NaN", "True", "word"};
    static final String[] GAPS = {" ", "  ", "\n", "\r\n", "\t", " \n\n"};

    static Object scan(Scanner scanner) {
        return switch (Show.draw(8)) {
            case 0 -> scanner.hasNextInt() + " " + scanner.hasNextLong() + scanner.hasNextDouble()
                    + scanner.hasNextBoolean();
            case 1 -> scanner.nextInt();
            case 2 -> scanner.nextLong();
            case 3 -> scanner.nextDouble();
            case 4 -> scanner.hasNextLine() + scanner.nextLine();
            case 5 -> scanner.nextBoolean();
            case 6 -> scanner.nextFloat();
            default -> scanner.hasNext() + scanner.next();
        };
    }

    static void scanners() {
        for (int round = 0; round < 40; round++) {
            String text = "";
            for (int i = 0; i < 4; i++) text += TOKENS[Show.draw(TOKENS.length)] + GAPS[Show.draw(GAPS.length)];
            Scanner scanner = new Scanner(round % 2 == 0 ? text : text.trim());
            if (round % 5 == 0) scanner.useDelimiter("[ \n]");
            for (int step = 0; step < 10; step++) Show.value(() -> scan(scanner));
        }
        Scanner grouped = new Scanner("1,234,567 12,34");
        Show.value(() -> grouped.nextInt());
        Show.value(() -> grouped.nextInt());
        Show.value(() -> new Scanner("a b\nc").useDelimiter("\\A").next());
        Show.value(() -> new Scanner("abc").useDelimiter("").next());
        grouped.close();
        Show.value(() -> grouped.hasNext());
    }

    static void read(Reader reader) throws IOException {
        char[] chars = {'.', '.', '.'};
        Show.value(() -> reader.read() + " " + reader.read(chars, 1, 2) + new String(chars));
        Show.value(() -> reader.read(chars, 2, 2));
        Show.value(() -> reader.read(chars, 0, 0));
        Show.value(() -> reader.read(chars) + " " + reader.read(chars) + reader.read());
        reader.close();
        Show.value(() -> reader.read());
    }

    static void readers() throws IOException {
        read(new StringReader("abcde"));
        read(new CharArrayReader("abcde".toCharArray()));
        read(new BufferedReader(new StringReader("abcde")));
        BufferedReader lines = new BufferedReader(new StringReader("a\r\n\nb\rc"));
        for (int i = 0; i < 5; i++) Show.value(lines::readLine);
        PushbackReader pushback = new PushbackReader(new StringReader("a"), 2);
        Show.effect(() -> pushback.unread('x'));
        Show.effect(() -> pushback.unread(-1));
        Show.effect(() -> pushback.unread('z'));
        Show.effect(() -> new PushbackReader(pushback, 0));
        Show.value(() -> pushback.read() + " " + pushback.read() + " " + pushback.read() + " " + pushback.read());
    }

    static void writers() throws IOException {
        StringWriter text = new StringWriter();
        PrintWriter printer = new PrintWriter(new BufferedWriter(text)) {
            public void print(String value) { super.print("<" + value + ">"); }
        };
        printer.println("a");
        printer.println(1);
        printer.println((Object) 2.5f);
        printer.append('c').append("seq").printf("%d%n", 3).print(new char[] {'x'});
        Show.value(() -> text);
        printer.close();
        printer.print(true);
        Show.value(() -> text.getBuffer() + " " + printer.checkError());
        PrintWriter console = new PrintWriter(System.out);
        console.println("buffered");
        System.out.append("first").append('!').println(new char[] {'?'});
        console.flush();
        new PrintWriter(System.out, true).println("at once");
        BufferedWriter writer = new BufferedWriter(new OutputStreamWriter(System.out));
        writer.write("line");
        writer.newLine();
        writer.flush();
        System.out.write('w');
        System.out.println((Object) null);
    }

    public static void main(String[] args) throws IOException {
        scanners();
        readers();
        writers();
        for (String s : new String[] {"plain-._*", "a b+c/\u00e9\ud83d\ude00", "%41%c3%A9+x", "%4", "%zz", "%-0",
                "%-1", "%+1+"}) {
            Show.value(() -> URLEncoder.encode(s, "UTF-8"));
            Show.kind(() -> URLDecoder.decode(s, "UTF-8"));
        }
    }
}
