package killgate;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.regex.Pattern;

/** Builds the suite, and writes the script that starts its JVM. */
final class Launch {
    /** They go first on the class path, since only its start can be archived. */
    private static final String FRAMEWORK =
            ".*/(io[./]cucumber|org[./](picocontainer|opentest4j|junit[./]platform))/.*\\.jar";

    private static final Pattern SUITE_HOOK =
            Pattern.compile("@[\\w.]*(Before(All|Class|Suite)|ClassRule)\\b");
    private static final int HEARTBEAT_MS = 2000;

    private Launch() {}

    /** Its arguments are a file with the host's first two lines, and the script to write. */
    public static void main(String[] arguments) throws Exception {
        Json first = Json.read(Path.of(arguments[0]));
        Json start = first.object("start").put("request", first.object("request"));
        List<Path> files = Folders.files(Path.of(start.text("root")), Resolver::isOutput);
        Channel.send("busy");
        new Thread(Launch::beat).start();
        try {
            Files.writeString(Path.of(arguments[1]), scriptFor(start, files));
            Path classes = Path.of(Project.OWN_JAR + ".classes");
            if (Files.exists(classes)) Archive.of(classes, List.of(Project.OWN_JAR));
            Channel.send("started", "forks", false);
        } catch (Exception error) {
            Refusal.print(error);
            // The base of the change that brings the first features need not know Cucumber at all.
            boolean isEmpty =
                    files.stream().noneMatch(file -> file.toString().endsWith(".feature"));
            // Without a build tool or the framework the probe has not started, and the host says
            // what to install.
            if (!isEmpty && error instanceof Refusal && ((Refusal) error).isNotInstalled)
                System.exit(1);
            Channel.send("started", "forks", false);
            do {
                if (isEmpty) Channel.send("suite", "scenarios", List.of());
                else Channel.send("unloadable");
                Channel.send("done", "holds", false);
            } while (Channel.receive() != null);
        }
        // The beat goes on, and so may threads of an annotation processor.
        System.exit(0);
    }

    /**
     * How long building takes depends on what the cache holds, so the host's clock must not count
     * it.
     */
    private static void beat() {
        try {
            while (true) {
                Thread.sleep(HEARTBEAT_MS);
                Channel.send("busy");
            }
        } catch (InterruptedException ended) {
            return;
        }
    }

    private static String scriptFor(Json start, List<Path> files) throws Exception {
        List<String> forTool = new ArrayList<>(start.texts("args"));
        forTool.removeIf(argument -> !argument.matches("-[PD].+"));
        start.texts("args").removeAll(forTool);
        Path root = Path.of(start.text("root"));
        Project project = new Project(root, files, Resolver.modelOf(root, files, forTool));
        Files.writeString(project.state.resolve("model.json"), project.model.toString());
        List<Json> tasks = Tasks.withSuite(project);
        Json task = tasks.get(0);
        List<String> searched = project.located(task.texts("classpath"));
        List<String> first = new ArrayList<>(searched);
        first.removeIf(entry -> !entry.matches(FRAMEWORK));
        first.addAll(0, List.of(Project.OWN_JAR, probeJar(searched)));
        searched.removeAll(first);
        searched.addAll(0, first);

        start.put("spring", searched.stream().anyMatch(entry -> entry.contains("/spring-test-")));
        // Only annotated steps are known without an instance of their class.
        boolean hasOtherSteps = searched.stream()
                .anyMatch(entry -> entry.matches(".*/cucumber-(java8|scala|groovy).*"));
        boolean isListing = start.object("request").text("type").equals("list");
        start.put("listsWithoutObjects", isListing && start.flag("spring") && !hasOtherSteps);
        Path launch = project.state.resolve("launch.json");
        Files.writeString(
                launch, describe(project, task, start.put("tasks", tasks)).toString());
        List<String> options = new ArrayList<>(
                List.of(Channel.JVM_OPTION, "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
        if (task.texts("jvmOptions").stream()
                .noneMatch(option -> option.matches("-XX:\\+Use\\w+GC")))
            options.add("-XX:+UseSerialGC");
        if (start.flag("plain") && !start.flag("spring"))
            options.add("-XX:CompileThresholdScaling=8");
        options.add("-Dcucumber.glue.hint.enabled=false");
        if (System.getenv("TMPDIR") != null)
            options.add("-Djava.io.tmpdir=" + System.getenv("TMPDIR"));
        options.addAll(Archive.options(first, project.state.resolve("classes")));
        options.addAll(task.texts("jvmOptions"));
        Map<String, String> properties = task.dictionary("properties");
        properties.putAll(Maven.propertiesIn(forTool));
        properties.forEach((name, value) -> options.add("-D" + name + "=" + value));

        // A class path can be longer than a command's argument may be.
        String classpath = String.join(":", searched).replace("\\", "\\\\").replace("\"", "\\\"");
        Path file =
                Files.writeString(project.state.resolve("classpath"), "-cp \"" + classpath + "\"");
        List<String> words = new ArrayList<>(List.of("env"));
        task.dictionary("environment").forEach((name, value) -> words.add(name + "=" + value));
        words.add(Archive.JAVA);
        words.addAll(options);
        words.addAll(List.of("@" + file, "killgate.Probe", launch.toString()));
        words.replaceAll(Launch::quoted);
        String directory = quoted(task.text("directory"));
        return "mkdir -p " + directory + " && cd " + directory + " && exec "
                + String.join(" ", words);
    }

    /**
     * Adds what the probe needs in order to lead from classes and features back to the project's
     * files.
     */
    private static Json describe(Project project, Json task, Json launch) throws Exception {
        Map<String, String> outlines = new HashMap<>();
        Map<String, String> features = new HashMap<>();
        Map<String, String> links = new HashMap<>();
        Map<String, String> kotlin = new HashMap<>();
        boolean hasSuiteHooks = false;
        SourceSet tests = project.built(task.text("tests"));
        for (String entry : task.texts("classpath")) {
            SourceSet set = project.built(entry);
            if (set == null) continue;
            launch.texts("folders").add(set.folder.toString());
            hasSuiteHooks |= set.sources.stream()
                    .anyMatch(source -> source.text.contains("io.cucumber")
                            && SUITE_HOOK.matcher(source.text).find());
            kotlin.putAll(set.model.dictionary("kotlin"));
            if (set.index != null) launch.texts("indexes").add(set.index.toString());
            for (Source source : set.sources)
                outlines.put(source.name, source.outlineFile.toString());
            set.model.dictionary("origins").forEach((name, file) -> {
                if (name.endsWith(".feature")) features.putIfAbsent(name, file);
            });
            Json refused = set.compiled.object("refused");
            for (String source : refused.fields.keySet())
                launch.list("refused").addAll(refused.list(source));
            Path output = Path.of(entry);
            boolean isNamed = tests.mentions("target/")
                    || tests.mentions("\"target\"")
                    || tests.mentions("build/");
            if (isNamed && output.startsWith(project.root) && !entry.endsWith(".jar"))
                links.put(entry, set.folder.toString());
        }
        for (String file : new HashSet<>(kotlin.values()))
            hasSuiteHooks |= SUITE_HOOK.matcher(project.textOf(file)).find();
        return launch.put("hasSuiteHooks", hasSuiteHooks)
                .put("kotlin", kotlin)
                .put("outlines", outlines)
                .put("features", features)
                .put("links", links);
    }

    /**
     * The half of the probe that calls the framework, compiled against the project's version of it.
     */
    private static String probeJar(List<String> classpath) throws Exception {
        List<String> libraries = new ArrayList<>(classpath);
        boolean hasJunit4 =
                libraries.stream().anyMatch(entry -> entry.matches(".*/junit-4[^/]*\\.jar"));
        libraries.removeIf(entry -> !entry.matches(FRAMEWORK + "|.*/junit-4[^/]*\\.jar"));
        Path jar = Cache.place("probes", libraries).resolve("probe.jar");
        Cache.make(jar, () -> {
            List<Source> sources = new ArrayList<>();
            for (Path file : Folders.files(Project.RUNTIME)) {
                String text = file.toString().endsWith(".java") ? Files.readString(file) : "";
                boolean isWanted = text.contains("\nimport io.cucumber")
                        || hasJunit4 && text.contains("\nimport org.junit");
                if (isWanted)
                    sources.add(new Source(Project.RUNTIME, file, StandardCharsets.UTF_8));
            }
            Path folder = jar.resolveSibling("classes");
            libraries.add(Project.OWN_JAR);
            List<String> options = List.of(
                    "-proc:none",
                    "-XDstringConcat=inline",
                    "-classpath",
                    String.join(":", libraries));
            pack(folder, Javac.compile(sources, options, folder, new Json()).keySet(), jar);
        });
        return jar.toString();
    }

    private static void pack(Path folder, Iterable<String> files, Path jar) throws IOException {
        Path draft = jar.resolveSibling("draft");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(draft))) {
            for (String file : files) {
                out.putNextEntry(new JarEntry(file));
                Files.copy(folder.resolve(file), out);
            }
        }
        Files.move(draft, jar);
    }

    private static String quoted(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }
}
