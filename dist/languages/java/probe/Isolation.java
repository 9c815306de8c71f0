package killgate;

import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;

/**
 * Stands in for a fork: the project's classes are loaded anew, so that what a run left in a static
 * field cannot hide the next mutant. The libraries stay loaded and compiled, and the host's
 * controls guard what they keep.
 */
final class Isolation {
    /** A thread or a library's cache can keep a loader alive, so a process makes only so many. */
    private static final int MOST_LOADERS = 2000;

    /** Each of Spring's contexts leaves some megabytes behind. */
    private static final int MOST_CONTEXTS = 100;

    private final Origins origins;
    private final URL[] folders;
    private final boolean isWanted;
    private final boolean isSpring;
    private final boolean canStartOver;
    /** Null where a process runs one request, or has no Spring. */
    private final Databases databases;

    private ClassLoader loader = ClassLoader.getSystemClassLoader();
    private int loaders;
    private boolean isUsed;
    private boolean holds;
    private boolean hasContext;

    Isolation(Json launch, Origins origins) throws MalformedURLException {
        this.origins = origins;
        List<String> names = launch.texts("folders");
        folders = new URL[names.size()];
        for (int i = 0; i < folders.length; i++)
            folders[i] = Path.of(names.get(i)).toUri().toURL();
        Json first = launch.object("request");
        isSpring = launch.flag("spring");
        // A process that is not asked to load first runs one request, and must do so as the build
        // tool's would. Spring keeps its context from one scenario to the next, and would take too
        // long to make it for each.
        isWanted = !isSpring && first.text("type").equals("load");
        // Features are read once, so those of the first request stay.
        boolean isAltered =
                first.objects("scenarios").stream().anyMatch(one -> one.flag("altered"));
        canStartOver = isSpring && !launch.flag("plain") && !isAltered;
        databases = isSpring && !launch.flag("plain") ? new Databases() : null;
        if (isWanted) renew();
    }

    /**
     * For the next run. Once a run leaves a server or a connection open, loading again would start
     * another.
     */
    ClassLoader loader() {
        if (reloads() && isUsed) renew();
        return loader;
    }

    boolean reloads() {
        return isWanted && !holds;
    }

    void afterRun(Json request) throws IOException {
        isUsed = true;
        if ((isSpring || request.flag("learn")) && !request.flag("last"))
            holds = holds || Leftovers.any();
    }

    boolean holds() {
        return holds;
    }

    boolean isRenewable() {
        return canStartOver;
    }

    boolean renews() {
        return canStartOver && loaders < MOST_CONTEXTS;
    }

    /** Whether the next scenario has to wait for an application context. */
    boolean startsContext() {
        return isSpring && !hasContext;
    }

    void beforeScenario() {
        hasContext = true;
    }

    void beforeFirstStep() {
        if (databases != null) databases.keep();
    }

    void afterScenarios() {
        if (databases != null) databases.restore();
    }

    /**
     * Closes Spring's contexts and drops the project's classes, which costs a fraction of a new
     * JVM. False if something of theirs lives on.
     */
    boolean startOver() throws Exception {
        if (!SpringContexts.closeAll()) return false;
        renew();
        hasContext = false;
        holds = Leftovers.any() || Leftovers.spin(origins);
        return !holds;
    }

    boolean isWornOut() {
        return loaders > MOST_LOADERS;
    }

    private void renew() {
        loader = new OwnFirst();
        loaders++;
        isUsed = false;
        Thread.currentThread().setContextClassLoader(loader);
    }

    private final class OwnFirst extends URLClassLoader {
        OwnFirst() {
            super(folders, ClassLoader.getSystemClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!origins.isOwn(name) && !isMadeForOwn(name)) return super.loadClass(name, resolve);
            synchronized (getClassLoadingLock(name)) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : findClass(name);
            }
        }

        /**
         * The parent may hold a proxy, such as `Cart$$SpringCGLIB$$0`, that was made for a class of
         * an earlier run.
         */
        private boolean isMadeForOwn(String name) {
            String path = name.replace('.', '/');
            String folder = path.substring(0, path.lastIndexOf('/') + 1);
            return !folder.isEmpty()
                    && findResource(folder) != null
                    && getParent().getResource(path + ".class") == null;
        }

        /** The parent has the same folders, and each resource would be found twice. */
        @Override
        public Enumeration<URL> findResources(String name) {
            return Collections.emptyEnumeration();
        }
    }
}
