import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.ToolProvider;

/** Writes the signatures of the running JDK's public classes as C++, in the format that jdk_index.hpp describes. */
public final class JdkIndex {
    private final Map<String, String> entries = new TreeMap<>();
    /** Reflection does not tell a compile-time constant from another final field; the compiler does. */
    private final Elements compiler =
            ((JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, null, null, null, null)).getElements();

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        JdkIndex index = new JdkIndex();
        for (Module module : ModuleLayer.boot().modules()) {
            for (ModuleDescriptor.Exports exports : module.getDescriptor().exports()) {
                if (!exports.isQualified()) index.addPackage(module, exports.source());
            }
        }
        Files.writeString(Path.of(args[0]), index.asCpp());
    }

    private void addPackage(Module module, String name) throws IOException, ClassNotFoundException {
        Path folder = Path.of(URI.create("jrt:/" + module.getName() + "/" + name.replace('.', '/')));
        try (Stream<Path> files = Files.list(folder)) {
            for (Path path : (Iterable<Path>) files::iterator) {
                String file = path.getFileName().toString();
                if (!file.matches("\\w+\\.class")) continue;
                Class<?> type = Class.forName(name + "." + file.replace(".class", ""), false, module.getClassLoader());
                if (isVisible(type.getModifiers())) add(type);
            }
        }
    }

    /** Also adds every class that its signatures mention, public or not. */
    private void add(Class<?> type) {
        if (entries.putIfAbsent(type.getName(), "") != null) return;
        if (type.getDeclaringClass() != null) add(type.getDeclaringClass());
        List<Type> variables = typeParameters(type);
        StringBuilder entry = new StringBuilder(flags(type.getModifiers(), kind(type)));
        entry.append(formals(type.getTypeParameters(), variables));
        if (type.getGenericSuperclass() != null) entry.append(signature(type.getGenericSuperclass(), variables));
        entry.append(signatures(type.getGenericInterfaces(), variables));
        for (String member : members(type, variables)) entry.append('\n').append(member);
        entries.put(type.getName(), entry.append('\n').toString());
        for (Class<?> member : type.getDeclaredClasses()) {
            if (isVisible(member.getModifiers())) add(member);
        }
    }

    private TreeSet<String> members(Class<?> type, List<Type> variables) {
        TreeSet<String> lines = new TreeSet<>();
        for (Field field : type.getDeclaredFields()) {
            if (!isVisible(field.getModifiers())) continue;
            String flags = flags(field.getModifiers(), "");
            lines.add(field.getName() + "=" + flags + signature(field.getGenericType(), variables) + constant(field));
        }
        for (Method method : type.getDeclaredMethods()) {
            addExecutable(lines, method, method.getName(), method.getGenericReturnType(), variables);
        }
        for (Executable constructor : type.getDeclaredConstructors()) {
            addExecutable(lines, constructor, "<init>", void.class, variables);
        }
        return lines;
    }

    private String constant(Field field) {
        if (!field.getType().isPrimitive() && field.getType() != String.class) return "";
        var owner = compiler.getTypeElement(field.getDeclaringClass().getCanonicalName());
        for (VariableElement declared : ElementFilter.fieldsIn(owner.getEnclosedElements())) {
            if (!declared.getSimpleName().contentEquals(field.getName())) continue;
            if (declared.getConstantValue() != null) return "=" + numbers(declared.getConstantValue());
        }
        return "";
    }

    private static String numbers(Object constant) {
        return switch (constant) {
            case String text -> text.chars().mapToObj(unit -> unit + ",").collect(Collectors.joining());
            case Boolean truth -> truth ? "1," : "0,";
            case Character unit -> (int) unit + ",";
            case Float real -> Double.doubleToLongBits(real) + ",";
            case Double real -> Double.doubleToLongBits(real) + ",";
            default -> constant + ",";
        };
    }

    private void addExecutable(TreeSet<String> lines, Executable member, String name, Type result, List<Type> outer) {
        if (!isVisible(member.getModifiers()) || member.isSynthetic()) return;
        List<Type> variables = new ArrayList<>(outer);
        variables.addAll(List.of(member.getTypeParameters()));
        lines.add(name + "(" + flags(member.getModifiers(), member.isVarArgs() ? "v" : "")
                + formals(member.getTypeParameters(), variables) + signature(result, variables)
                + signatures(member.getGenericParameterTypes(), variables) + checkedExceptions(member));
    }

    /** Leaves out a type variable, which mostly stands for an unchecked exception. */
    private String checkedExceptions(Executable member) {
        StringBuilder text = new StringBuilder();
        for (Type type : member.getGenericExceptionTypes()) {
            if (type instanceof Class<?> thrown && !RuntimeException.class.isAssignableFrom(thrown)
                    && !Error.class.isAssignableFrom(thrown)) {
                text.append(signature(thrown, List.of()));
            }
        }
        return text.isEmpty() ? "" : "^" + text;
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static String kind(Class<?> type) {
        return type.isInterface() ? "i" : type.isEnum() ? "e" : "";
    }

    private static String flags(int modifiers, String more) {
        return (Modifier.isProtected(modifiers) ? "p" : "") + (Modifier.isStatic(modifiers) ? "s" : "")
                + (Modifier.isFinal(modifiers) ? "f" : "") + (Modifier.isAbstract(modifiers) ? "a" : "") + more + " ";
    }

    private static List<Type> typeParameters(Class<?> type) {
        boolean isInner = type.getDeclaringClass() != null && !Modifier.isStatic(type.getModifiers());
        List<Type> all = isInner ? typeParameters(type.getDeclaringClass()) : new ArrayList<>();
        all.addAll(List.of(type.getTypeParameters()));
        return all;
    }

    private String formals(TypeVariable<?>[] formals, List<Type> variables) {
        StringBuilder text = new StringBuilder();
        for (TypeVariable<?> formal : formals) text.append(formal.getName()).append(',');
        text.append(' ');
        for (TypeVariable<?> formal : formals) text.append(signatures(formal.getBounds(), variables)).append(',');
        return text.append(' ').toString();
    }

    private String signatures(Type[] types, List<Type> variables) {
        StringBuilder text = new StringBuilder();
        for (Type type : types) text.append(signature(type, variables));
        return text.toString();
    }

    private String signature(Type type, List<Type> variables) {
        if (type instanceof TypeVariable<?>) return "T" + (char) ('a' + variables.indexOf(type));
        if (type instanceof GenericArrayType array) return "[" + signature(array.getGenericComponentType(), variables);
        if (type instanceof WildcardType wildcard) {
            if (wildcard.getLowerBounds().length > 0) return "-" + signatures(wildcard.getLowerBounds(), variables);
            Type upper = wildcard.getUpperBounds()[0];
            return upper == Object.class ? "*" : "+" + signature(upper, variables);
        }
        if (type instanceof ParameterizedType generic) {
            return signature(generic.getRawType(), variables) + "<" + arguments(generic, variables) + ">";
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isPrimitive()) return plain.descriptorString();
        if (plain.isArray()) return "[" + signature(plain.getComponentType(), variables);
        add(plain);
        return "L" + plain.getName() + ";";
    }

    private String arguments(ParameterizedType type, List<Type> variables) {
        String outer = type.getOwnerType() instanceof ParameterizedType owner ? arguments(owner, variables) : "";
        return outer + signatures(type.getActualTypeArguments(), variables);
    }

    private String asCpp() {
        StringBuilder text = new StringBuilder();
        StringBuilder names = new StringBuilder();
        StringBuilder offsets = new StringBuilder();
        for (Map.Entry<String, String> entry : entries.entrySet()) {
            offsets.append('{').append(names.length()).append(',').append(text.length()).append("},\n");
            names.append(entry.getKey()).append('\n');
            text.append(entry.getValue());
        }
        offsets.append('{').append(names.length()).append(',').append(text.length()).append("}");
        return "constexpr char names[] = R\"index(" + names + ")index\";\n"
                + "constexpr char entries[] = R\"index(" + text + ")index\";\n"
                + "constexpr Offsets offsets[] = {" + offsets + "};\n";
    }
}
