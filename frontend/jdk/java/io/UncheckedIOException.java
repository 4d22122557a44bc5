package java.io;

import jhorn.internal.Faults;

public class UncheckedIOException extends RuntimeException {
    public UncheckedIOException(IOException cause) {
        super(cause);
        Faults.rejectNull(cause);
    }

    public UncheckedIOException(String message, IOException cause) {
        super(message, cause);
        Faults.rejectNull(cause);
    }

    public IOException getCause() { return (IOException) super.getCause(); }
}
