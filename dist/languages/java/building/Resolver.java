package killgate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/**
 * Asks Maven or Gradle how the project is built, once for each state of its build files. The answer
 * is the model:
 *
 * <ul>
 *   <li>`sets`, each with the `outputs` that stand for it on a class path, its source `roots`, the
 *       files that are `leftOut`, its `classpath`, `processors`, compiler `options` and folders of
 *       `resources`, and the classes that the tool has compiled from `kotlin`;
 *   <li>`tasks` that run tests, each with its `module`, `directory`, the output of its `tests`, its
 *       `classpath`, `jvmOptions`, system `properties`, `environment`, class `includes` and
 *       `excludes`, `includeTags` and `excludeTags`.
 * </ul>
 */
final class Resolver {
    private static final String ROOT = "@@killgate-root@@";
    private static final String BUILD_FILE =
            "(.*/)?(pom\\.xml|[^/]*\\.gradle(\\.kts)?|gradle\\.(properties|lockfile)"
                    + "|(\\.mvn|gradle|buildSrc|build-logic)/.*)";

    private Resolver() {}

    /** Whether a build tool writes the folder. */
    static boolean isOutput(Path folder) {
        if (folder.endsWith("target")) return Files.exists(folder.resolveSibling("pom.xml"));
        return folder.endsWith(".gradle")
                || folder.endsWith("build") && Gradle.hasBuild(folder.getParent());
    }

    static Json modelOf(Path root, List<Path> files, List<String> arguments) throws Exception {
        Path directory = root.relativize(Path.of("").toAbsolutePath());
        List<Object> parts = new ArrayList<>(
                List.of(directory, arguments, System.getenv().getOrDefault("MAVEN_ARGS", "")));
        for (Path file : files) {
            String name = root.relativize(file).toString();
            if (name.matches(BUILD_FILE) && Files.isRegularFile(file))
                parts.addAll(List.of(name, Files.readAllBytes(file)));
        }
        parts.addAll(new Kotlin(root, files).inputs());
        Path family = Cache.place("models", parts.toArray());
        for (int number = 0; ; number++) {
            Path entry = family.resolve(String.valueOf(number));
            boolean isNew = !Files.exists(entry.resolve("model.json"));
            Cache.make(
                    entry.resolve("model.json"),
                    () -> resolve(root, files, directory, arguments, entry));
            Json model = Json.parse(
                    Files.readString(entry.resolve("model.json")).replace(ROOT, quoted(root)));
            if (isNew || stillHolds(model, root, files)) return model;
        }
    }

    private static String quoted(Path path) {
        return Json.write(path, new StringBuilder()).toString().replace("\"", "");
    }

    private static boolean stillHolds(Json model, Path root, List<Path> files) throws IOException {
        for (String library : model.texts("libraries"))
            if (!Files.exists(Path.of(library))) return false;
        for (String folder : model.texts("unseen")) if (holdsJava(folder)) return false;
        if (!model.text("resourcesFrom").equals(Resources.stampOf(model))) return false;
        return model.text("generatedFrom") == null
                || model.text("generatedFrom").equals(inputsOf(root, files));
    }

    /** Maven says nothing of a source set that has none yet. */
    static boolean holdsJava(String folder) throws IOException {
        return Folders.files(Path.of(folder)).stream()
                .anyMatch(file -> file.toString().endsWith(".java"));
    }

    /** Stands for whatever a generator may read, such as a schema. */
    private static String inputsOf(Path root, List<Path> files) throws IOException {
        List<Object> parts = new ArrayList<>();
        for (Path file : files) {
            String name = root.relativize(file).toString();
            boolean isInput =
                    !name.matches(".*\\.(java|feature|md)") || name.contains("/java-templates/");
            if (isInput && Files.isRegularFile(file))
                parts.addAll(List.of(name, Files.readAllBytes(file)));
        }
        return Cache.hash(parts.toArray());
    }

    /** The tool runs in a copy of its own, where it may write what it likes. */
    private static void resolve(
            Path root, List<Path> files, Path directory, List<String> arguments, Path entry)
            throws Exception {
        Path scratch = Files.createTempDirectory("killgate-").toRealPath();
        try {
            Path copy = scratch.resolve("project");
            for (Path file : files) {
                if (!file.endsWith("module-info.java"))
                    Folders.copy(file, copy.resolve(root.relativize(file)));
            }
            Kotlin kotlin = new Kotlin(root, files);
            List<Path> added = kotlin.prepare(copy);
            Json model = ask(copy, copy.resolve(directory), arguments, scratch, kotlin.isUsed());
            for (Path file : added) Files.delete(file);
            List<String> outputs = new ArrayList<>();
            for (Json set : model.objects("sets")) outputs.addAll(set.texts("outputs"));
            List<Path> used = new ArrayList<>();
            List<Json> users = new ArrayList<>(model.objects("sets"));
            users.addAll(model.objects("tasks"));
            for (Json user : users) {
                List<List<String>> lists = List.of(
                        user.texts("roots"), user.texts("classpath"), user.texts("processors"));
                for (List<String> paths : lists) {
                    for (int i = 0; i < paths.size(); i++) {
                        if (!outputs.contains(paths.get(i)))
                            paths.set(i, keep(paths.get(i), copy, root, entry, used));
                    }
                }
                for (Json resource : user.objects("resources")) {
                    resource.put(
                            "directory", keep(resource.text("directory"), copy, root, entry, used));
                }
            }
            for (Json set : model.objects("sets")) {
                Resources.note(set, entry);
                kotlin.keep(set, entry);
            }
            used.removeIf(path -> path.startsWith(copy) || !Files.exists(path));
            model.put("libraries", new TreeSet<>(used));
            if (Files.exists(entry.resolve("generated")))
                model.put("generatedFrom", inputsOf(root, files));
            String text = model.toString().replace(quoted(copy), ROOT);
            String stamp = Resources.stampOf(Json.parse(text.replace(ROOT, quoted(root))));
            Cache.publish(
                    entry.resolve("model.json"), Json.parse(text).put("resourcesFrom", stamp));
        } finally {
            Folders.remove(scratch);
        }
    }

    /** What the tool has generated moves into the cache. */
    private static String keep(String name, Path copy, Path root, Path entry, List<Path> used)
            throws IOException {
        Path path = Path.of(name);
        Path kept = path;
        if (path.startsWith(copy)
                && isGenerated(path, copy, root)
                && !Folders.files(path).isEmpty()) {
            kept = entry.resolve("generated").resolve(copy.relativize(path));
            for (Path file : Folders.files(path))
                Folders.copy(file, kept.resolve(path.relativize(file)));
        }
        used.add(kept);
        return kept.toString();
    }

    private static boolean isGenerated(Path path, Path copy, Path root) {
        for (Path above = path; !above.equals(copy); above = above.getParent())
            if (isOutput(above)) return true;
        return !Files.exists(root.resolve(copy.relativize(path)));
    }

    /** Unless it `compiles`, the tool only says how it would. */
    private static Json ask(
            Path copy, Path directory, List<String> arguments, Path scratch, boolean compiles)
            throws Exception {
        if (compiles) Files.createSymbolicLink(scratch.resolve("real-javac"), Javac.PROGRAM);
        for (Path folder = directory; folder.startsWith(copy); folder = folder.getParent()) {
            if (Files.exists(folder.resolve("pom.xml")))
                return Maven.modelOf(copy, folder, arguments, scratch);
            if (Gradle.hasBuild(folder)) return Gradle.modelOf(copy, folder, arguments, scratch);
        }
        throw new Refusal("No pom.xml or Gradle build lies in the working directory or above it."
                + " Name the build's folder in working-directory.");
    }
}
