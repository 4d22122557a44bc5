import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Runs a generated program, the first argument, on each list of inputs that follows. */
public class Explore {
    public static void main(String[] args) throws ReflectiveOperationException {
        Class<?> program = Class.forName(args[0]);
        Method main = program.getMethod("main", String[].class);
        for (int i = 1; i < args.length; i++) {
            // Generated programs have no static initialisers, so this is as good as loading them anew.
            for (Field field : program.getDeclaredFields())
                if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
                    field.set(null, field.getType() == int.class ? 0 : null);
            Verifier.replay(args[i]);
            try {
                main.invoke(null, (Object) new String[0]);
                System.out.println("#ok");
            } catch (InvocationTargetException wrapper) {
                System.out.println("#" + wrapper.getCause().getClass().getName());
            }
        }
    }
}
