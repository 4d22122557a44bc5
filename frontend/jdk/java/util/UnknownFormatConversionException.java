package java.util;

import jhorn.internal.Faults;

public class UnknownFormatConversionException extends IllegalFormatException {
    private final String conversion;

    public UnknownFormatConversionException(String conversion) {
        Faults.rejectNull(conversion);
        this.conversion = conversion;
    }

    public String getMessage() { return "Conversion = '" + conversion + "'"; }
}
