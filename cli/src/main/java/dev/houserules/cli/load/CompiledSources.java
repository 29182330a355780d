package dev.houserules.cli.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.UserText;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The classes of some source files. They are compiled into memory, so nothing is left beside the sources. */
final class CompiledSources extends ClassLoader {
    private final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

    private CompiledSources(ClassLoader parent) {
        super(parent);
    }

    /** Throws {@link UserError} with the compiler's errors. */
    static CompiledSources of(List<Path> sources, List<Path> classPath, ClassLoader parent) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new UserError("compiling " + sources.get(0) + " needs a JDK, and this Java has no compiler; set"
                    + " JAVA_HOME to a JDK, or give --load a jar");
        }
        String givenAndOwn = Stream.concat(
                        classPath.stream().map(Path::toString), Stream.of(System.getProperty("java.class.path")))
                .collect(joining(File.pathSeparator));
        CompiledSources compiled = new CompiledSources(parent);
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(said, Locale.ROOT, UTF_8)) {
            // Only what the user named is compiled and run: no source on the class path, and no annotation processor.
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            List<String> options = List.of("-g", "-proc:none", "-Xmaxerrs", "10", "-classpath", givenAndOwn);
            if (compiler.getTask(
                            Writer.nullWriter(),
                            compiled.keeping(files),
                            said,
                            options,
                            null,
                            files.getJavaFileObjectsFromPaths(sources))
                    .call()) {
                return compiled;
            }
        } catch (IOException e) {
            throw new UserError("cannot compile " + sources.get(0) + ": " + UserText.reason(e));
        }
        throw new UserError(
                "cannot compile " + sources.stream().map(Path::toString).collect(joining(", ")),
                said.getDiagnostics().stream()
                        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                        .flatMap(error -> error.toString().lines())
                        .toList());
    }

    Set<String> classNames() {
        return classes.keySet();
    }

    private JavaFileManager keeping(JavaFileManager files) {
        return new ForwardingJavaFileManager<>(files) {
            /** The compiler takes the first class of a name. Ours are last on the path, and must win where they are shared. */
            @Override
            public Iterable<JavaFileObject> list(
                    Location location, String inPackage, Set<JavaFileObject.Kind> kinds, boolean recurse)
                    throws IOException {
                Iterable<JavaFileObject> found = super.list(location, inPackage, kinds, recurse);
                return GivenClasses.isShared(inPackage + ".")
                        ? ImmutableList.copyOf(found).reverse()
                        : found;
            }

            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject source) {
                return new SimpleJavaFileObject(URI.create("memory:///" + classes.size()), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, added -> new ByteArrayOutputStream());
                    }
                };
            }
        };
    }

    /** The source wins over an older class of the same name in a folder that is loaded too. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        ByteArrayOutputStream bytes = classes.get(name);
        if (bytes == null) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> known = findLoadedClass(name);
            return known != null ? known : defineClass(name, bytes.toByteArray(), 0, bytes.size());
        }
    }
}
