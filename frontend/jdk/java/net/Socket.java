package java.net;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import jhorn.internal.Checks;
import jhorn.internal.Inputs;
import jhorn.internal.Native;
import jhorn.internal.OutsideInput;

/** Opens no connection: whether it would succeed, and what it would deliver, are inputs. */
public class Socket implements Closeable {
    private final Incoming incoming = new Incoming();

    public Socket(String host, int port) throws UnknownHostException, IOException {
        if (port < 0 || port > 0xffff) throw new IllegalArgumentException("port out of range:" + port);
        int outcome = Inputs.intIn(0, 6);
        if (outcome == 1) throw failure(new UnknownHostException());
        if (outcome == 2) throw failure(new ConnectException());
        if (outcome == 3) throw failure(new NoRouteToHostException());
        if (outcome == 4) throw failure(new BindException());
        if (outcome == 5) throw failure(new SocketException());
    }

    public InputStream getInputStream() throws IOException {
        if (incoming.closed) throw new SocketException("Socket is closed");
        return incoming;
    }

    public boolean isClosed() { return incoming.closed; }
    public void close() throws IOException { incoming.close(); }

    private static IOException failure(IOException exception) {
        exception.$messageKind = Checks.UNKNOWN;
        return exception;
    }

    private static final class Incoming extends OutsideInput {
        boolean closed;

        public String drawText() { return Native.inputString(); }
        public void close() { closed = true; }

        public void checkReadable() throws IOException {
            if (closed) throw Native.unsupported("reading a socket once it is closed has no model");
            if (Native.inputBoolean()) throw failure(new SocketException());
        }
    }
}
