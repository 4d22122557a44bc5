import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilePermission;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.SocketPermission;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Permission;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;

/**
 * Compiles and runs many programs in one JVM, since starting one costs more than most of them do.
 *
 * <p>Each line of the file named by the argument is a job, with tabs between its words: {@code compile ARGUMENT...} or
 * {@code run CLASSES MAIN ARGUMENT...}. Each job prints one line: its ending, the frames of an uncaught exception, and
 * its output in Base64.
 */
@SuppressWarnings("removal")
public class Batch {
    private static final long SECONDS_A_RUN = 120;
    private static final long STACK_BYTES = 256L << 20;

    record Result(String ending, String frames, byte[] output) {
        @Override
        public String toString() {
            return ending + "\t" + frames + "\t" + Base64.getEncoder().encodeToString(output);
        }
    }

    /** One run of a main method, on a thread of its own. */
    static class Run extends Thread {
        final ByteArrayOutputStream output = new ByteArrayOutputStream();
        final CompletableFuture<Result> result = new CompletableFuture<>();
        final Method main;
        final String[] arguments;

        Run(Method main, String[] arguments) {
            super(null, null, "main", STACK_BYTES);
            this.main = main;
            this.arguments = arguments;
            setDaemon(true);
        }

        void end(String ending, String frames) {
            result.complete(new Result(ending, frames, output.toByteArray()));
        }

        @Override
        public void run() {
            try {
                main.invoke(null, (Object) arguments);
                end("ok", "");
            } catch (InvocationTargetException wrapper) {
                end(wrapper.getCause().getClass().getName(), frames(wrapper.getCause()));
            } catch (ReflectiveOperationException | LinkageError thrown) {
                end(thrown.getClass().getName(), frames(thrown));
            }
        }
    }

    /** Keeps programs from sockets, from changing files and from starting processes. */
    static class Guard extends SecurityManager {
        @Override
        public void checkPermission(Permission permission) {
            boolean changes = permission instanceof FilePermission && !permission.getActions().startsWith("readlink")
                    && !permission.getActions().equals("read");
            if (Thread.currentThread() instanceof Run && (changes || permission instanceof SocketPermission)) {
                throw new SecurityException(permission.toString());
            }
        }

        /** Exiting ends only the program's own run. It is parked, so that its finally blocks print nothing more. */
        @Override
        public void checkExit(int status) {
            if (!(Thread.currentThread() instanceof Run run)) return;
            run.end("ok", "");
            new CompletableFuture<Void>().join();
        }
    }

    static String frames(Throwable thrown) {
        String own = Arrays.stream(thrown.getStackTrace())
                .limit(100)
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .collect(Collectors.joining(" "));
        return thrown.getCause() == null ? own : own + " " + frames(thrown.getCause());
    }

    static Result compile(String[] arguments) {
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
        return new Result(status == 0 ? "ok" : "rejected", "", messages.toByteArray());
    }

    static Result run(String classes, String name, String[] arguments) throws Exception {
        URL[] path = {Path.of(classes).toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            loader.setDefaultAssertionStatus(true);
            Method main = Class.forName(name, false, loader).getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            Run run = new Run(main, arguments);
            System.setIn(new ByteArrayInputStream(new byte[0]));
            System.setOut(new PrintStream(run.output, true, UTF_8));
            run.start();
            Result late = new Result("timeout", "", new byte[0]);
            return run.result.completeOnTimeout(late, SECONDS_A_RUN, TimeUnit.SECONDS).get();
        } catch (ReflectiveOperationException missing) {
            return new Result("missing", "", missing.toString().getBytes(UTF_8));
        }
    }

    public static void main(String[] args) throws Exception {
        PrintStream results = System.out;
        List<String> jobs = Files.readAllLines(Path.of(args[0]));
        System.setSecurityManager(new Guard());
        for (String job : jobs) {
            System.setErr(new PrintStream(OutputStream.nullOutputStream()));
            String[] words = job.split("\t");
            results.println(words[0].equals("compile")
                    ? compile(Arrays.copyOfRange(words, 1, words.length))
                    : run(words[1], words[2], Arrays.copyOfRange(words, 3, words.length)));
        }
    }
}
