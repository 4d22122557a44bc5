import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

import static java.lang.reflect.Modifier.isAbstract;
import static java.lang.reflect.Modifier.isProtected;
import static java.lang.reflect.Modifier.isPublic;
import static java.lang.reflect.Modifier.isStatic;

/** Compiles the models under a folder with javac, and holds their declarations against the running JDK's. */
public final class ModelAudit {
    private final List<String> faults = new ArrayList<>();
    private final List<TypeElement> models = new ArrayList<>();
    private final JavacTask task;

    /** The summaries are compiled in place of the models that they stand for. */
    private ModelAudit(Path folder, boolean withSummaries) throws IOException {
        var compiler = ToolProvider.getSystemJavaCompiler();
        var files = compiler.getStandardFileManager(null, null, null);
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        try (Stream<Path> paths = Files.walk(folder)) {
            Path summaries = folder.resolve("for-proofs");
            var sources = files.getJavaFileObjectsFromPaths(paths.filter(p -> p.toString().endsWith(".java"))
                    .filter(p -> withSummaries ? !Files.exists(summaries.resolve(folder.relativize(p)))
                            : !p.startsWith(summaries)).toList());
            var options = List.of("-proc:none", "--patch-module",
                    "java.base=" + (withSummaries ? summaries + ":" : "") + folder);
            task = (JavacTask) compiler.getTask(null, files, diagnostics, options, null, sources);
        }
        ElementFilter.typesIn(task.analyze()).forEach(this::collect);
        diagnostics.getDiagnostics().stream().filter(d -> d.getKind() == Diagnostic.Kind.ERROR)
                .forEach(error -> faults.add(error.toString()));
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        ModelAudit audit = new ModelAudit(Path.of(arguments[0]), false);
        audit.faults.addAll(new ModelAudit(Path.of(arguments[0]), true).faults);
        for (TypeElement model : audit.models) {
            Class<?> real = Class.forName(audit.nameOf(model));
            audit.checkSupertypes(model, real);
            audit.checkMembers(model, real);
            // Its overrides only serve the JVM's own messages, which have no model.
            if (real != NullPointerException.class) audit.checkOverrides(model, real);
        }
        audit.faults.forEach(System.out::println);
        System.out.println(audit.models.size() + " classes, " + audit.faults.size() + " faults");
        System.exit(audit.faults.isEmpty() && !audit.models.isEmpty() ? 0 : 1);
    }

    private void collect(TypeElement type) {
        if (!isVisible(type) || !nameOf(type).startsWith("java.") || models.contains(type)) return;
        models.add(type);
        ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::collect);
    }

    /** A supertype that has a model supplies code, so it must not be left out. */
    private void checkSupertypes(TypeElement model, Class<?> real) throws ClassNotFoundException {
        var types = task.getTypes();
        for (TypeElement other : models) {
            boolean inModels = types.isSubtype(types.erasure(model.asType()), types.erasure(other.asType()));
            if (inModels != Class.forName(nameOf(other)).isAssignableFrom(real)) {
                faults.add(model + (inModels ? " must not be a " : " must be a ") + other);
            }
        }
    }

    /** A member that the JDK lacks could take a call from the user's own. Those that start with `$` are hidden. */
    private void checkMembers(TypeElement model, Class<?> real) throws ReflectiveOperationException {
        Set<String> signatures = Stream.of(real.getMethods(), real.getDeclaredMethods(), real.getDeclaredConstructors())
                .flatMap(Arrays::stream).map(ModelAudit::signatureOf).collect(Collectors.toSet());
        for (Element member : model.getEnclosedElements()) {
            if (!isVisible(member) || member.getSimpleName().toString().startsWith("$")) continue;
            if (member instanceof ExecutableElement method && !signatures.contains(signatureOf(method))) {
                faults.add("the JDK has no " + model + "." + signatureOf(method));
            }
            if (member instanceof VariableElement field && field.getConstantValue() != null
                    && !field.getConstantValue().equals(real.getField(field.toString()).get(null))) {
                faults.add(model + "." + field + " has the wrong value");
            }
        }
    }

    /** Where the JDK overrides and the model does not, a call would run inherited code. Object's is never run so. */
    private void checkOverrides(TypeElement model, Class<?> real) {
        List<ExecutableElement> members = ElementFilter.methodsIn(task.getElements().getAllMembers(model));
        for (Method override : real.getDeclaredMethods()) {
            int flags = override.getModifiers();
            if (override.isSynthetic() || isAbstract(flags) || isStatic(flags)) continue;
            if (!isPublic(flags) && !isProtected(flags)) continue;
            // Iterable's refuses every collection.
            if (override.getName().equals("spliterator")) continue;
            var owners = members.stream()
                    .filter(m -> !m.getModifiers().contains(Modifier.ABSTRACT)
                            && signatureOf(m).equals(signatureOf(override)))
                    .map(Element::getEnclosingElement).toList();
            if (owners.contains(model)) continue;
            owners.stream().filter(owner -> models.contains(owner) && !owner.toString().equals("java.lang.Object"))
                    .findAny().ifPresent(owner -> faults.add(model + " inherits " + signatureOf(override) + " from "
                            + owner));
        }
    }

    private static boolean isVisible(Element element) {
        return element.getModifiers().contains(Modifier.PUBLIC) || element.getModifiers().contains(Modifier.PROTECTED);
    }

    private String nameOf(TypeElement type) { return task.getElements().getBinaryName(type).toString(); }

    private String signatureOf(ExecutableElement method) {
        return (method.getModifiers().contains(Modifier.STATIC) ? "static " : "")
                + (method.getKind() == ElementKind.CONSTRUCTOR ? "new" : method.getSimpleName())
                + method.getParameters().stream()
                        .map(p -> task.getTypes().erasure(p.asType()).toString().replace("...", "[]")).toList();
    }

    private static String signatureOf(Executable method) {
        return (isStatic(method.getModifiers()) ? "static " : "")
                + (method instanceof Method ? method.getName() : "new")
                + Arrays.stream(method.getParameterTypes()).map(Class::getCanonicalName).toList();
    }
}
