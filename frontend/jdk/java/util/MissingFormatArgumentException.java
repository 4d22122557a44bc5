package java.util;

import jhorn.internal.Faults;

public class MissingFormatArgumentException extends IllegalFormatException {
    private final String specifier;

    public MissingFormatArgumentException(String specifier) {
        Faults.rejectNull(specifier);
        this.specifier = specifier;
    }

    public String getMessage() { return "Format specifier '" + specifier + "'"; }
}
