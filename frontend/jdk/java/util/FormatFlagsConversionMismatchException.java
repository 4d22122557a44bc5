package java.util;

import jhorn.internal.Faults;

public class FormatFlagsConversionMismatchException extends IllegalFormatException {
    private final String flags;
    private final char conversion;

    public FormatFlagsConversionMismatchException(String flags, char conversion) {
        Faults.rejectNull(flags);
        this.flags = flags;
        this.conversion = conversion;
    }

    public String getMessage() { return "Conversion = " + conversion + ", Flags = " + flags; }
}
