package killgate;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** One copy of the project, which builds each source set when it is first needed. */
final class Project {
    static final Path RUNTIME = Path.of(System.getenv("KILLGATE_RUNTIME"));
    static final String OWN_JAR = Cache.FOLDER.resolve("killgate.jar").toString();

    private static final int COMPILER_STACK = 8 << 20;

    final Path root;
    /** Ours, beside the copy, and removed with it. */
    final Path state;

    final Json model;
    private final String processorSettings;
    private final Map<String, Json> setsByOutput = new HashMap<>();
    private final Map<Json, SourceSet> opened = new HashMap<>();
    private final Map<Json, SourceSet> built = new LinkedHashMap<>();

    Project(Path root, List<Path> files, Json model) throws Exception {
        this.root = root;
        state = Files.createDirectories(root.resolveSibling("jvm"));
        this.model = model;
        for (Json set : model.objects("sets"))
            for (String output : set.texts("outputs")) setsByOutput.put(output, set);
        List<String> settings = new ArrayList<>();
        for (Path file : files)
            if (file.endsWith("lombok.config"))
                settings.add(root.relativize(file) + Files.readString(file));
        processorSettings = settings.toString();
    }

    /**
     * Brings the classes of a copy up to date from the JVM that runs them. Says whether that
     * worked.
     */
    static boolean rebuild(Json launch) throws InterruptedException {
        Path root = Path.of(launch.text("root"));
        FutureTask<?> build = new FutureTask<>(() -> {
            Json model = Json.read(root.resolveSibling("jvm/model.json"));
            Project project = new Project(root, Folders.files(root, Resolver::isOutput), model);
            return project.located(launch.objects("tasks").get(0).texts("classpath"));
        });
        Thread thread = new Thread(null, build, "killgate-compiler", COMPILER_STACK);
        thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
        thread.start();
        try {
            build.get();
            return true;
        } catch (ExecutionException refused) {
            return false;
        }
    }

    /** The source set whose output this entry of a class path is. Null for a library. */
    SourceSet opened(String entry) throws IOException {
        Json set = setsByOutput.get(entry);
        if (set != null && !opened.containsKey(set)) {
            opened.put(
                    set,
                    new SourceSet(
                            set,
                            root,
                            state.resolve("set-" + model.objects("sets").indexOf(set))));
        }
        return opened.get(set);
    }

    SourceSet built(String entry) throws Exception {
        SourceSet set = opened(entry);
        if (set != null && built.putIfAbsent(set.model, set) == null) set.build(this);
        return set;
    }

    /** A class path as the JVM is given it. */
    List<String> located(List<String> entries) throws Exception {
        List<String> located = new ArrayList<>();
        for (String entry : entries) {
            SourceSet set = built(entry);
            String place = set == null ? entry : set.folder.toString();
            if (!located.contains(place)) located.add(place);
        }
        return located;
    }

    /**
     * Changes when the library does. A file in the repository is dated anew in each copy, so its
     * content counts.
     */
    String stampOf(String library) throws IOException {
        File file = new File(library);
        if (!file.toPath().startsWith(root))
            return library + " " + file.length() + " " + file.lastModified();
        return file.isFile() ? Cache.hash(Files.readAllBytes(file.toPath())) : "";
    }

    String textOf(String file) throws IOException {
        return new String(Files.readAllBytes(root.resolve(file)), StandardCharsets.UTF_8);
    }

    String processorSettings() {
        return processorSettings;
    }
}
