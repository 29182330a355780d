package dev.houserules.cli.load;

import static dev.houserules.cli.load.GivenClasses.SERVICES;

import com.google.common.base.Joiner;
import com.google.common.base.Throwables;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.CustomGame;
import dev.houserules.scenarios.UserText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/** Makes one of each game in some jars, folders of classes and source files. They can all use each other's classes. */
public final class GameLoader {
    private final Set<String> declared = new LinkedHashSet<>();
    private final Set<String> toSearch = new LinkedHashSet<>();

    private GameLoader() {}

    /**
     * Makes their loader the context class loader of this thread, and so of the threads that it goes on to start. Throws
     * {@link UserError} if a path cannot be loaded, or there is no game in any.
     */
    public static List<CustomGame<?, ?>> load(List<Path> paths) {
        GameLoader found = new GameLoader();
        List<Path> sources = new ArrayList<>();
        List<Path> classPath = new ArrayList<>();
        List<URL> urls = new ArrayList<>();
        for (Path path : paths) {
            try {
                if (path.toString().endsWith(".java") && !Files.isDirectory(path)) {
                    Files.newInputStream(path).close();
                    sources.add(path);
                } else {
                    found.list(path);
                    classPath.add(path);
                    urls.add(path.toUri().toURL());
                }
            } catch (ZipException | ProviderNotFoundException e) {
                throw new UserError("cannot load " + path + ": it is not a .java file, a jar or a folder of classes");
            } catch (IOException e) {
                throw new UserError("cannot load " + path + ": " + UserText.reason(e));
            }
        }
        ClassLoader loader = new GivenClasses(urls);
        if (!sources.isEmpty()) {
            CompiledSources compiled = CompiledSources.of(sources, classPath, loader);
            found.toSearch.addAll(compiled.classNames());
            loader = compiled;
        }
        Thread.currentThread().setContextClassLoader(loader);
        return found.games(loader, paths);
    }

    private void list(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            listBelow(path);
        } else {
            try (FileSystem jar = FileSystems.newFileSystem(path.toRealPath())) {
                listBelow(jar.getPath("/"));
            }
        }
    }

    /** The games that it declares for ServiceLoader, or if it declares none, all its classes. */
    private void listBelow(Path root) throws IOException {
        if (Files.isRegularFile(root.resolve(SERVICES))) {
            Files.readAllLines(root.resolve(SERVICES)).stream()
                    .map(line -> line.replaceFirst("#.*", "").strip())
                    .filter(name -> !name.isEmpty())
                    .forEach(declared::add);
            return;
        }
        try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            files.map(file -> root.relativize(file).toString())
                    .filter(name -> name.endsWith(".class") && !name.contains("-"))
                    .map(name -> name.replaceFirst("\\.class$", "").replaceAll("[/\\\\]", "."))
                    .sorted()
                    .forEach(toSearch::add);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private List<CustomGame<?, ?>> games(ClassLoader loader, List<Path> paths) {
        Set<String> names = new LinkedHashSet<>(declared);
        String advice = toSearch.isEmpty()
                ? "; it has no compiled classes, so name each .java file with a --load of its own"
                : "";
        for (String name : toSearch) {
            try {
                Class<?> type = Class.forName(name, false, loader);
                if (CustomGame.class.isAssignableFrom(type)
                        && !Modifier.isAbstract(type.getModifiers())
                        && type.getCanonicalName() != null) {
                    names.add(name);
                }
            } catch (ClassNotFoundException | LinkageError e) {
                // A library may hold classes that nothing needs. It matters only if no game is found.
                advice = "; " + name + " could not be read: " + e
                        + ". Give --load the folder where the packages begin, such as target/classes, and any jar that the game needs";
            }
        }
        if (names.isEmpty()) {
            throw new UserError("no class in " + Joiner.on(", ").join(paths) + " implements CustomGame" + advice);
        }
        return names.stream().<CustomGame<?, ?>>map(name -> make(name, loader)).toList();
    }

    private static CustomGame<?, ?> make(String name, ClassLoader loader) {
        String refused = "cannot load the game " + name + ": ";
        try {
            Constructor<?> constructor = Class.forName(name, true, loader).getDeclaredConstructor();
            constructor.setAccessible(true);
            if (constructor.newInstance() instanceof CustomGame<?, ?> game) {
                return game;
            }
            throw new UserError(refused + "it does not implement CustomGame");
        } catch (NoSuchMethodException e) {
            throw new UserError(refused + "it needs a constructor with no arguments");
        } catch (ReflectiveOperationException | LinkageError e) {
            throw new UserError(refused + Throwables.getRootCause(e));
        }
    }
}
