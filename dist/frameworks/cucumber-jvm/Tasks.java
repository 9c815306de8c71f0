package killgate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Finds the suite among the build's test tasks. */
final class Tasks {
    private static final Pattern RUNNER =
            Pattern.compile("@(\\w+\\.)*(Suite|CucumberOptions|Cucumber)\\b|Cucumber\\w*\\.class"
                    + "|(extends|:)\\s*[\\w.]*AbstractTestNGCucumberTests");

    private Tasks() {}

    /**
     * The tasks of the one module that runs Cucumber, each with the classes that may be its
     * `runners`.
     */
    static List<Json> withSuite(Project project) throws Exception {
        Path directory = Path.of("").toAbsolutePath();
        List<Json> tasks = new ArrayList<>(project.model.objects("tasks"));
        if (tasks.isEmpty()) throw new Refusal("The build skips its tests, or has none.");
        boolean isBelow =
                tasks.stream().anyMatch(task -> Path.of(task.text("module")).startsWith(directory));
        tasks.removeIf(task -> isBelow
                ? !Path.of(task.text("module")).startsWith(directory)
                : !directory.startsWith(task.text("module")));
        if (tasks.stream().allMatch(task -> task.texts("classpath").size() == 1))
            throw new Refusal("The build has no test code.");
        tasks.removeIf(task -> task.texts("classpath").stream()
                .noneMatch(entry -> entry.contains("/cucumber-core-")));
        if (tasks.isEmpty())
            throw new Refusal("No tests of this build depend on io.cucumber:cucumber-core.", true);
        for (String entry : tasks.get(0).texts("classpath")) {
            String old = entry.replaceAll(".*/cucumber-core-([1-5]\\..*)\\.jar", "$1");
            if (!old.equals(entry))
                throw new Refusal("Killgate needs Cucumber 6 or later, and this is " + old + ".");
        }

        Set<String> passedOver = new TreeSet<>();
        Set<String> modules = new TreeSet<>();
        List<Json> running = new ArrayList<>();
        for (Json task : tasks) {
            for (String file : runnersOf(project, task.text("tests"))) {
                String name = file.replaceAll("\\.class$", "").replace('/', '.');
                boolean isRun =
                        Folders.isChosen(file, task.texts("includes"), task.texts("excludes"));
                (isRun ? task.texts("runners") : passedOver).add(name);
            }
            if (task.texts("runners").isEmpty()) continue;
            running.add(task);
            modules.add(project.root.relativize(Path.of(task.text("module"))).toString());
        }
        if (modules.size() > 1) {
            throw new Refusal("Several modules have a suite: " + String.join(", ", modules)
                    + ". Choose one with working-directory.");
        }
        if (running.isEmpty() && !passedOver.isEmpty()) {
            throw new Refusal("The build's includes and excludes leave out "
                    + String.join(", ", passedOver) + ". If a profile or a property turns it on,"
                    + " put its -P or -D in runner-args.");
        }
        return running.isEmpty() ? tasks.subList(0, 1) : running;
    }

    /**
     * The class files of the sources that look like a runner, or that extend or are annotated with
     * one.
     */
    private static List<String> runnersOf(Project project, String output) throws Exception {
        List<Source> others = new ArrayList<>(project.opened(output).sources);
        List<Source> found = new ArrayList<>();
        for (Source source : others) {
            boolean isOurs = source.text.contains("cucumber")
                    || source.text.contains("Cucumber")
                    || source.text.contains("@Select");
            if (isOurs && RUNNER.matcher(source.text).find()) found.add(source);
        }
        for (int i = 0; i < found.size(); i++) {
            String name = found.get(i).file.getFileName().toString().replace(".java", "");
            Pattern heir = Pattern.compile("(extends\\s+|@)" + Pattern.quote(name) + "\\b");
            others.removeAll(found);
            for (Source source : others)
                if (source.text.contains(name) && heir.matcher(source.text).find())
                    found.add(source);
        }
        List<String> files = new ArrayList<>();
        Map<String, String> kotlin = project.opened(output).model.dictionary("kotlin");
        for (String file : new TreeSet<>(kotlin.keySet())) {
            String text = project.textOf(kotlin.get(file));
            if (!file.contains("$") && text.contains("ucumber") && RUNNER.matcher(text).find())
                files.add(file);
        }
        if (found.isEmpty()) return files;
        project.built(output).compiled.object("outputs").fields.forEach((file, made) -> {
            boolean isFound = found.stream()
                    .anyMatch(source -> source.name.equals(((Json) made).text("source")));
            if (isFound && !file.contains("$")) files.add(file);
        });
        files.sort(null);
        return files;
    }
}
