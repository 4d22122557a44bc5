package jhorn.internal;

import java.util.ArrayList;
import java.util.List;

public final class Lines {
    private Lines() {}

    /** As String.lines documents. */
    public static List<String> of(String text) {
        List<String> lines = new ArrayList<String>();
        String rest = text.replace("\r\n", "\n").replace('\r', '\n');
        for (int start = 0; start < rest.length();) {
            int end = rest.indexOf('\n', start);
            if (end < 0) end = rest.length();
            lines.add(start == end ? "" : Native.substring(rest, start, end));
            start = end + 1;
        }
        return lines;
    }
}
