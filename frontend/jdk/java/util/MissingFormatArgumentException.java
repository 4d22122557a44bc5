package java.util;

import jhorn.internal.Faults;

public class MissingFormatArgumentException extends IllegalFormatException {
    public MissingFormatArgumentException(String specifier) { Faults.rejectNull(specifier); }

    public native String getMessage();
}
