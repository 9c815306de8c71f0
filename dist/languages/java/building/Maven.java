package killgate;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Builds with a stand-in for javac that only notes its arguments, and reads the rest from the
 * effective POM.
 */
final class Maven {
    private static final List<String> CHECKS = List.of(
            "checkstyle",
            "enforcer",
            "spotless.check",
            "spotless.apply",
            "maven.gitcommitid",
            "jacoco");

    private Maven() {}

    static Json modelOf(Path root, Path module, List<String> given, Path scratch) throws Exception {
        Path top = module;
        for (Path above = module.getParent(); above.startsWith(root); above = above.getParent()) {
            if (lists(above, top)) top = above;
        }
        Path compiler =
                Files.copy(Project.RUNTIME.resolve("killgate-javac.sh"), scratch.resolve("javac"));
        compiler.toFile().setExecutable(true);
        Path poms = Files.createDirectory(scratch.resolve("poms"));
        List<String> user = Options.words(System.getenv().getOrDefault("MAVEN_ARGS", ""));
        user.addAll(given);
        List<String> arguments =
                new ArrayList<>(List.of("--batch-mode", "--quiet", "test-compile"));
        arguments.add("-Dmaven.ext.class.path=" + spyIn(scratch));
        if (System.getenv("KILLGATE_OFFLINE") != null) arguments.add("--offline");
        arguments.addAll(
                List.of("-Dmaven.compiler.fork=true", "-Dmaven.compiler.executable=" + compiler));
        for (String check : CHECKS) arguments.add("-D" + check + ".skip=true");
        if (!top.equals(module))
            arguments.addAll(
                    List.of("--also-make", "--projects", top.relativize(module).toString()));
        arguments.addAll(user);
        String jvm = "-XX:TieredStopAtLevel=1 " + System.getenv().getOrDefault("MAVEN_OPTS", "");
        String version = Runtime.version().feature() + ".0.0";
        Map<String, String> variables = Map.ofEntries(
                Map.entry("MAVEN_ARGS", ""),
                Map.entry("MAVEN_OPTS", jvm),
                Map.entry("KILLGATE_JAVA_VERSION", version),
                Map.entry("KILLGATE_POMS", poms + ""));
        Tool.run("mvn", root, top, arguments, variables);

        Map<String, List<String>> calls = new HashMap<>();
        for (Path file : Folders.files(scratch.resolve("calls"))) {
            List<String> call = Options.words(Files.readString(file));
            calls.putIfAbsent(Options.path(call, "-d").get(0), call);
        }
        Path config = top.resolve(".mvn/maven.config");
        if (Files.exists(config)) user.addAll(0, Options.words(Files.readString(config)));
        Json model = new Json();
        for (int number = 0; Files.exists(poms.resolve(number + ".xml")); number++) {
            Xml project = Xml.read(poms.resolve(number + ".xml"));
            if (!project.at("packaging").text().equals("pom"))
                add(project, calls, propertiesIn(user), model);
        }
        return model;
    }

    /** Lays MavenSpy out as an extension of Maven. */
    private static Path spyIn(Path scratch) throws IOException {
        Path folder = scratch.resolve("spy");
        Path classes = Files.createDirectories(folder.resolve("killgate"));
        try (InputStream compiled = Maven.class.getResourceAsStream("MavenSpy.class")) {
            Files.copy(compiled, classes.resolve("MavenSpy.class"));
        }
        Files.writeString(
                Files.createDirectories(folder.resolve("META-INF/plexus"))
                        .resolve("components.xml"),
                "<component-set><components><component>"
                        + "<role>org.apache.maven.eventspy.EventSpy</role>"
                        + "<role-hint>killgate</role-hint>"
                        + "<implementation>killgate.MavenSpy</implementation>"
                        + "</component></components></component-set>");
        return folder;
    }

    private static boolean lists(Path parent, Path module) throws IOException {
        Path pom = parent.resolve("pom.xml");
        String name = Pattern.quote(parent.relativize(module).toString());
        return Files.exists(pom)
                && new String(Files.readAllBytes(pom))
                        .matches("(?s).*<module>\\s*(\\./)?" + name + "[/<\\s].*");
    }

    static Map<String, String> propertiesIn(List<String> arguments) {
        Map<String, String> properties = new HashMap<>();
        for (String argument : arguments) {
            String[] pair = argument.split("=", 2);
            if (argument.startsWith("-D"))
                properties.put(pair[0].substring(2), pair.length > 1 ? pair[1] : "true");
        }
        return properties;
    }

    static Xml plugin(Xml project, String name) {
        Xml plugins = project.at("build", "plugins");
        return plugins.children().stream()
                .filter(plugin ->
                        plugin.at("artifactId").text().equals("maven-" + name + "-plugin"))
                .findFirst()
                .orElse(plugins.at("none"));
    }

    private static void add(
            Xml project, Map<String, List<String>> calls, Map<String, String> user, Json model)
            throws IOException {
        Xml build = project.at("build");
        Map<String, String> values = project.at("properties").dictionary();
        values.putAll(user);
        Json main = setOf(
                build.at("sourceDirectory"),
                build.at("outputDirectory"),
                build.at("resources"),
                calls,
                model);
        Json tests = setOf(
                build.at("testSourceDirectory"),
                build.at("testOutputDirectory"),
                build.at("testResources"),
                calls,
                model);
        model.objects("sets").addAll(List.of(main, tests));

        List<String> classpath = new ArrayList<>(tests.texts("outputs"));
        classpath.addAll(tests.texts("classpath"));
        Path directory = Path.of(build.at("directory").text());
        while (!Files.exists(directory.resolve("pom.xml"))) directory = directory.getParent();
        for (Json task : new Surefire(values, user, classpath).tasksOf(project, directory))
            model.objects("tasks").add(task);
    }

    private static Json setOf(
            Xml sources, Xml output, Xml resources, Map<String, List<String>> calls, Json model)
            throws IOException {
        List<String> call = calls.getOrDefault(output.text(), List.of());
        if (call.isEmpty() && !Resolver.holdsJava(sources.text()))
            model.texts("unseen").add(sources.text());
        if (call.isEmpty()
                && Folders.files(Path.of(output.text())).stream()
                        .anyMatch(file -> file.toString().endsWith(".class"))) {
            throw new Refusal("Maven compiled " + sources.text().replaceAll(".*?/project/", "")
                    + " in a way that Killgate cannot follow."
                    + " Remove fork, executable and compilerId"
                    + " from the compiler plugin's configuration.");
        }
        List<String> classpath = Options.path(call, "-classpath", "--class-path", "--module-path");
        classpath.remove(output.text());
        Set<String> roots = new LinkedHashSet<>(Options.path(call, "-sourcepath", "--source-path"));
        // Annotation processors write there, and they run again.
        roots.removeAll(Options.path(call, "-s"));
        Json set = Json.of(
                "outputs", List.of(output.text()),
                "roots", new ArrayList<>(roots),
                "classpath", classpath,
                "processors", Options.path(call, "-processorpath", "--processor-path"),
                "options", Options.kept(call));
        for (String sourceRoot : roots) {
            for (Path file : Folders.files(Path.of(sourceRoot))) {
                if (file.toString().endsWith(".java") && !call.contains(file.toString()))
                    set.texts("leftOut").add(file.toString());
            }
        }
        for (Xml resource : resources.children()) {
            String directory = resource.at("directory").text();
            set.objects("resources")
                    .add(Json.of(
                            "directory", directory,
                            "target", resource.at("targetPath").text()));
        }
        return set;
    }
}
