package java.util;

import jhorn.internal.Faults;

public class IllegalFormatConversionException extends IllegalFormatException {
    private final char conversion;
    private final Class<?> argumentClass;

    public IllegalFormatConversionException(char conversion, Class<?> argumentClass) {
        Faults.rejectNull(argumentClass);
        this.conversion = conversion;
        this.argumentClass = argumentClass;
    }

    public String getMessage() { return conversion + " != " + argumentClass.getName(); }
}
