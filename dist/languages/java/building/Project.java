package killgate;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One copy of the project, which builds each source set when it is first needed. */
final class Project {
    static final Path RUNTIME = Path.of(System.getenv("KILLGATE_RUNTIME"));
    static final String OWN_JAR = System.getProperty("java.class.path");

    final Path root;
    /** Ours, beside the copy, and removed with it. */
    final Path state;

    final Json model;
    private final String processorSettings;
    private final Map<String, Json> setsByOutput = new HashMap<>();
    private final Map<Json, SourceSet> opened = new HashMap<>();
    private final Map<Json, SourceSet> built = new LinkedHashMap<>();

    Project(Path root, List<Path> files, List<String> toolArguments) throws Exception {
        this.root = root;
        state = Files.createDirectories(root.resolveSibling("jvm"));
        model = Resolver.modelOf(root, files, toolArguments);
        for (Json set : model.objects("sets")) for (String output : set.texts("outputs")) setsByOutput.put(output, set);
        List<String> settings = new ArrayList<>();
        for (Path file : files)
            if (file.endsWith("lombok.config")) settings.add(root.relativize(file) + Files.readString(file));
        processorSettings = settings.toString();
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

    /** Changes when the library does. A file in the repository is dated anew in each copy, so its content counts. */
    String stampOf(String library) throws IOException {
        File file = new File(library);
        if (!file.toPath().startsWith(root)) return library + " " + file.length() + " " + file.lastModified();
        return file.isFile() ? Cache.hash(Files.readAllBytes(file.toPath())) : "";
    }

    String processorSettings() {
        return processorSettings;
    }
}
