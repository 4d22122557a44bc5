// expect: unsafe

import java.io.FileWriter;
import java.io.IOException;

/**
 * Two bugs that need no assert and no main: a null that travels through two calls, and a file that stays open when a
 * write fails. Find both with: jhorn infer Mailer.java
 */
public class Mailer {
    static class User {
        String address;
        User deputy;
    }

    private User owner;

    private User find(String address) {
        return owner != null && address.equals(owner.address) ? owner : null;
    }

    private String addressOf(User user) {
        return user.deputy != null ? user.deputy.address : user.address;
    }

    public String replyTo(String address) {
        return addressOf(find(address));
    }

    public void log(String line) throws IOException {
        FileWriter file = new FileWriter("mail.log", true);
        file.write(line);
        file.close();
    }
}
