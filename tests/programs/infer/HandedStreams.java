import java.io.*;
import java.net.*;
import java.nio.channels.*;
import java.nio.file.*;
import java.sql.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;
import java.util.zip.*;
/** Streams that are given to the JDK. */
public class HandedStreams {
    static class Worker extends Thread { final Socket s; Worker(Socket s) { this.s = s; } public void run() { try { s.close(); } catch (IOException e) { } } }
    static void a(ServerSocket ss) throws IOException { new Worker(ss.accept()).start(); }
    static void a2(ServerSocket ss, Executor e) throws IOException { e.execute(new Worker(ss.accept())); }
    static void b(File f) throws IOException { System.setOut(new PrintStream(f)); }
    static Object c(File f) throws IOException { return new org.xml.sax.InputSource(new FileInputStream(f)); }
    static StreamTokenizer d(File f) throws IOException { return new StreamTokenizer(new FileReader(f)); }
    static Stream<String> e(Path p) throws IOException { return Files.lines(p).map(String::trim); }
    static long e2(Path p) throws IOException { try (Stream<String> s = Files.lines(p).filter(x -> !x.isEmpty())) { return s.count(); } }
    static Object f(File f) throws IOException { return new java.util.logging.StreamHandler(new FileOutputStream(f), null); }
    static void g(Selector sel) throws IOException { SocketChannel c = SocketChannel.open(); try { c.register(sel, 1); } catch (IOException e) { c.close(); } }
    static void h(File f) throws IOException { try (Scanner s = new Scanner(new FileReader(f))) { s.next(); } }
    static void h2(File f) throws IOException { try (Formatter s = new Formatter(new FileWriter(f))) { s.format("x"); } }
    static void i(File f) throws IOException { try (Scanner s = new Scanner(f).useDelimiter(",")) { s.next(); } }
    static void j(File f) throws IOException { try (Writer w = new BufferedWriter(new OutputStreamWriter(new FileOutputStream(f), java.nio.charset.StandardCharsets.UTF_8))) { w.write(1); } }
    static void k(File f) throws IOException { List<Closeable> l = new ArrayList<>(); l.add(new FileReader(f)); for (Closeable c : l) c.close(); }
    static Optional<InputStream> l(File f) throws IOException { return Optional.of(new FileInputStream(f)); }
    static void m(File f) throws IOException { FileInputStream in = new FileInputStream(f); try (Closeable c = in::close) { in.read(); } }
    static void n(File f) throws IOException { Socket s = new Socket(); if (!s.isClosed()) s.close(); }
    static void o(String u) throws SQLException { Connection c = DriverManager.getConnection(u); try { c.commit(); } finally { if (c != null && !c.isClosed()) c.close(); } }
    static void p(File f) throws IOException { InputStream in = new FileInputStream(f); try { in.read(); } finally { if (in instanceof Closeable) ((Closeable) in).close(); } }
    static void q(Path p) throws IOException { FileChannel c = FileChannel.open(p); try { c.size(); } finally { if (c.isOpen()) c.close(); } }
    static void r(File f) throws IOException { try (ZipFile z = new ZipFile(f)) { z.getInputStream(z.getEntry("a")).read(); } }
    static void s(File f) throws IOException { ZipFile z = new ZipFile(f); z.getInputStream(null).close(); } // report: resource-leak
    static void t(String u) throws SQLException { Connection c = DriverManager.getConnection(u); try (Statement s = c.createStatement()) { s.execute("x"); } } // report: resource-leak
    static void t2(String u) throws SQLException { Connection c = DriverManager.getConnection(u); Statement s = c.createStatement(); s.close(); } // report: resource-leak
    static class Pair { InputStream a, b; void close() throws IOException { a.close(); } }
    static void u(File f) throws IOException { Pair p = new Pair(); p.a = System.in; p.b = new FileInputStream(f); p.close(); } // report: resource-leak
    InputStream cur;
    void v(File f) throws IOException { cur = new FileInputStream(f); cur = null; } // report: resource-leak
    static void w(File f) throws IOException { InputStream in = new FileInputStream(f); System.out.println("opened " + in); } // report: resource-leak
    static int y(File f, int n) throws IOException { InputStream in = new FileInputStream(f); if (n < 0) throw new IllegalArgumentException(); in.close(); return n; } // report: resource-leak
    static byte[] z(File f) throws IOException { InputStream in = new FileInputStream(f); ByteArrayOutputStream o = new ByteArrayOutputStream(); try { in.transferTo(o); } finally { o.close(); } return o.toByteArray(); } // report: resource-leak
    static void aa(File f) throws IOException { PrintWriter w = new PrintWriter(f); w.printf("x"); w.append("y").close(); }
    static void ab(File f) throws IOException { Reader r = new FileReader(f); r = new BufferedReader(r); r.close(); }
    static void ac(File f) throws IOException { InputStream in = new FileInputStream(f); try { in.read(); } catch (IOException e) { in.close(); throw e; } in.close(); }
    static void ad(File f) throws IOException { try (Writer w = new OutputStreamWriter(new FileOutputStream(f), "UTF-8")) { w.write(1); } }
}
