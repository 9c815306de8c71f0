package killgate;

import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.options.CommandlineOptionsParser;
import io.cucumber.core.options.CucumberProperties;
import io.cucumber.core.options.CucumberPropertiesParser;
import io.cucumber.core.options.RuntimeOptions;
import io.cucumber.core.options.RuntimeOptionsBuilder;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** What one runner class asks of Cucumber, with the runner's arguments on top. */
final class Configuration {
    interface Work {
        void run() throws Throwable;
    }

    final RuntimeOptions options;
    private final Class<?> runner;
    private final Predicate<Pickle> filter;
    /** Only TestNG makes one. */
    private Object instance;

    private Configuration(
            Class<?> runner,
            RuntimeOptions options,
            Predicate<Pickle> filter,
            List<String> arguments) {
        CommandlineOptionsParser parser = new CommandlineOptionsParser(System.err);
        RuntimeOptionsBuilder given = arguments.isEmpty()
                ? new RuntimeOptionsBuilder()
                : parser.parse(arguments.toArray(new String[0]));
        if (parser.exitStatus().isPresent())
            throw new Refusal("Cucumber does not take the runner-args " + arguments + ".");
        this.runner = runner;
        this.options = given.addDefaultGlueIfAbsent().build(options);
        this.filter = filter;
    }

    static List<Configuration> all(Json launch, ClassLoader loader) throws Exception {
        List<Configuration> all = new ArrayList<>();
        List<String> arguments = launch.texts("args");
        boolean hasRunner = false;
        for (Json task : launch.objects("tasks")) {
            for (String name : task.texts("runners")) {
                Class<?> runner = Class.forName(name, false, loader);
                hasRunner = true;
                if (Modifier.isAbstract(runner.getModifiers())
                        || !Reflection.annotations(runner, "Ignore|Disabled").isEmpty()) continue;
                if (!Reflection.annotations(runner, "Suite|Cucumber").isEmpty()) {
                    PlatformSuite suite = new PlatformSuite(runner, task);
                    if (suite.runsCucumber())
                        all.add(new Configuration(
                                runner, suite.options(), suite.filter(), arguments));
                } else if (isClassic(runner)) {
                    all.add(new Configuration(
                            runner, classic(runner, task), pickle -> true, arguments));
                }
            }
        }
        if (hasRunner) return all;
        Json task = launch.objects("tasks").get(0);
        Map<String, String> properties = PlatformSuite.resource("junit-platform.properties");
        RuntimeOptions options =
                layered(properties, CucumberProperties.create(), task.dictionary("properties"));
        Configuration bare = new Configuration(Object.class, options, pickle -> true, arguments);
        if (bare.options.getFeaturePaths().isEmpty()) {
            throw new Refusal("No test class runs Cucumber. If your build starts it another way,"
                    + " put its features and --glue in runner-args.");
        }
        return List.of(bare);
    }

    @SafeVarargs
    static RuntimeOptions layered(Map<String, String>... layers) {
        RuntimeOptions options = RuntimeOptions.defaultOptions();
        for (Map<String, String> layer : layers) {
            // Cucumber's own maps also answer to other spellings of a name, so they cannot be
            // copied.
            new CucumberPropertiesParser().parse(layer).build(options);
        }
        return options;
    }

    /** A folder that is gone has no scenarios left, which is for the gate to judge. */
    List<URI> featurePaths() {
        List<URI> paths = new ArrayList<>(options.getFeaturePaths());
        paths.removeIf(uri -> uri.getScheme().equals("file")
                && !Files.exists(Path.of(uri.getSchemeSpecificPart())));
        return paths;
    }

    boolean selects(Pickle pickle) {
        return filter.test(pickle);
    }

    /** Runs the work inside the runner class's own set-up. */
    @SuppressWarnings("unchecked")
    void around(Work work) throws Throwable {
        Work withMethods = () -> {
            if (isTestNg(runner)) instance = runner.getDeclaredConstructor().newInstance();
            between("Suite", () -> between("Test", () -> between("Class", work)));
        };
        if (Reflection.annotations(runner, "RunWith").isEmpty()) withMethods.run();
        else
            ((UnaryOperator<Work>) Class.forName("killgate.ClassRules")
                            .getDeclaredConstructor(Class.class)
                            .newInstance(runner))
                    .apply(withMethods)
                    .run();
    }

    /** TestNG takes each row for a test method. */
    void aroundRow(Work work) throws Throwable {
        if (instance == null) work.run();
        else between("Method", work);
    }

    private void between(String scope, Work work) throws Throwable {
        try {
            Reflection.callAll(runner, instance, "Before" + scope);
            work.run();
        } finally {
            Reflection.callAll(runner, instance, "After" + scope);
        }
    }

    private static boolean isTestNg(Class<?> runner) {
        return runner != null
                && (runner.getName().startsWith("io.cucumber.testng.")
                        || isTestNg(runner.getSuperclass()));
    }

    /** JUnit 4 or TestNG. */
    private static boolean isClassic(Class<?> runner) {
        if (isTestNg(runner)) return true;
        return Reflection.values(runner, "RunWith", "value").stream()
                .anyMatch(name -> name.contains("Cucumber"));
    }

    private static RuntimeOptions classic(Class<?> runner, Json task) {
        List<String> glue = Reflection.values(runner, "CucumberOptions", "glue");
        if (glue.isEmpty())
            glue.add(runner.getPackageName().isEmpty() ? "classpath:/" : runner.getPackageName());
        glue.addAll(Reflection.values(runner, "CucumberOptions", "extraGlue"));
        List<String> features = Reflection.values(runner, "CucumberOptions", "features");
        if (features.isEmpty())
            features.add("classpath:/" + runner.getPackageName().replace('.', '/'));
        List<String> tags = Reflection.values(runner, "CucumberOptions", "tags");
        List<String> factories = Reflection.values(runner, "CucumberOptions", "objectFactory");
        factories.removeIf(name -> name.endsWith(".NoObjectFactory"));

        Map<String, String> annotated = new HashMap<>();
        annotated.put("cucumber.glue", String.join(",", glue));
        annotated.put("cucumber.features", String.join(",", features));
        annotated.put(
                "cucumber.filter.name",
                String.join("|", Reflection.values(runner, "CucumberOptions", "name")));
        annotated.put(
                "cucumber.plugin",
                String.join(",", Reflection.values(runner, "CucumberOptions", "plugin")));
        if (!tags.isEmpty())
            annotated.put("cucumber.filter.tags", "(" + String.join(") and (", tags) + ")");
        if (!factories.isEmpty()) annotated.put("cucumber.object-factory", factories.get(0));
        if (Reflection.values(runner, "CucumberOptions", "dryRun").contains("true"))
            annotated.put("cucumber.execution.dry-run", "true");
        return layered(
                CucumberProperties.fromPropertiesFile(),
                annotated,
                CucumberProperties.fromEnvironment(),
                CucumberProperties.fromSystemProperties(),
                task.dictionary("properties"));
    }
}
