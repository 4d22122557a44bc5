// expect: safe
public class UnmodelledTypesDeclared {
    static java.net.Socket socket;

    static int port(java.net.URL address) throws java.net.SocketException {
        return address == null ? 0 : address.getPort();
    }

    public static void main(String[] args) {
        try {
            assert port(null) == 0 && socket == null;
        } catch (java.net.SocketException e) {
            assert false;
        }
    }
}
