package dev.houserules.cli.load;

import dev.houserules.scenarios.CustomGame;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The classes and resources of some jars and folders. They come before the command's own, so a game gets the version of a
 * library that it was given. Only the JDK, House Rules and the annotations of its API are always the command's.
 */
final class GivenClasses extends URLClassLoader {
    static final String SERVICES = "META-INF/services/" + CustomGame.class.getName();

    static {
        registerAsParallelCapable();
    }

    GivenClasses(List<URL> urls) {
        super(urls.toArray(URL[]::new), CustomGame.class.getClassLoader());
    }

    /** Whether a game and the command must agree on the classes whose names begin so. */
    static boolean isShared(String name) {
        return name.startsWith("dev.houserules.") || name.startsWith("org.jspecify.");
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            boolean given = findResource(name.replace('.', '/') + ".class") != null;
            if (!given || isShared(name) || isInJdk(name)) {
                return super.loadClass(name, resolve);
            }
            Class<?> known = findLoadedClass(name);
            return known != null ? known : findClass(name);
        }
    }

    private static boolean isInJdk(String name) {
        return getPlatformClassLoader().getResource(name.replace('.', '/') + ".class") != null;
    }

    @Override
    public @Nullable URL getResource(String name) {
        URL given = findResource(name);
        return given != null ? given : super.getResource(name);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        // The games that are declared here have been made already, and ServiceLoader would make each again.
        if (name.equals(SERVICES)) {
            return getParent().getResources(name);
        }
        List<URL> found = Collections.list(findResources(name));
        found.addAll(Collections.list(getParent().getResources(name)));
        return Collections.enumeration(found);
    }
}
