package killgate;

import io.cucumber.core.feature.FeatureWithLines;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import io.cucumber.core.options.RuntimeOptions;
import io.cucumber.core.options.RuntimeOptionsBuilder;
import io.cucumber.tagexpressions.Expression;
import io.cucumber.tagexpressions.TagExpressionParser;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Predicate;

/** A suite class of the JUnit Platform. */
final class PlatformSuite {
    /** Every row with a tag is given this one too, for `any()` and `none()`. */
    private static final String TAGGED = "@*";

    private final Class<?> suite;
    private final Json task;

    PlatformSuite(Class<?> suite, Json task) {
        this.suite = suite;
        this.task = task;
    }

    static Map<String, String> resource(String name) throws IOException {
        Properties properties = new Properties();
        try (InputStream file = ClassLoader.getSystemResourceAsStream(name)) {
            if (file != null) properties.load(file);
        }
        return texts(properties);
    }

    boolean runsCucumber() {
        List<String> engines = values("IncludeEngines");
        return (engines.isEmpty() || engines.contains("cucumber"))
                && !values("ExcludeEngines").contains("cucumber");
    }

    RuntimeOptions options() throws IOException, URISyntaxException {
        Map<String, String> parameters = new HashMap<>();
        if (Reflection.annotations(suite, "DisableParentConfigurationParameters")
                .isEmpty()) {
            parameters.putAll(resource("junit-platform.properties"));
            parameters.putAll(texts(System.getProperties()));
            parameters.putAll(task.dictionary("properties"));
        }
        for (String name : values("ConfigurationParametersResource"))
            parameters.putAll(resource(name));
        List<Annotation> own = Reflection.annotations(suite, "ConfigurationParameter");
        Collections.reverse(own);
        for (Annotation one : own) {
            String key = (String) Reflection.callIfPresent(one, "key");
            parameters.put(key, (String) Reflection.callIfPresent(one, "value"));
        }
        // The engine reads these in a way of its own, and they change no result.
        parameters
                .keySet()
                .removeIf(name -> name.matches("cucumber\\.execution\\.(order|limit).*"));
        // Before Cucumber 8, the engine wants the whole name to match.
        if (Arrays.stream(Step.class.getMethods())
                .noneMatch(method -> method.getName().equals("getArguments"))) {
            parameters.computeIfPresent(
                    "cucumber.filter.name", (name, pattern) -> "^(?:" + pattern + ")$");
        }
        RuntimeOptions options = Configuration.layered(parameters);
        if (!options.getFeaturePaths().isEmpty()) return options;

        RuntimeOptionsBuilder selected = new RuntimeOptionsBuilder();
        for (URI uri : selectors()) selected.addFeature(FeatureWithLines.create(uri, List.of()));
        return selected.build(options);
    }

    Predicate<Pickle> filter() {
        Predicate<Pickle> filter =
                pickle -> isInPackages(pickle.getUri()) && isOnSelectedLine(pickle);
        for (List<String> wanted : List.of(values("IncludeTags"), task.texts("includeTags"))) {
            if (!wanted.isEmpty()) filter = filter.and(hasAny(wanted));
        }
        for (List<String> unwanted : List.of(values("ExcludeTags"), task.texts("excludeTags"))) {
            if (!unwanted.isEmpty()) filter = filter.and(hasAny(unwanted).negate());
        }
        return filter;
    }

    private List<URI> selectors() throws URISyntaxException {
        List<URI> uris = new ArrayList<>();
        List<String> packages = values("SelectPackages");
        if (!Reflection.annotations(suite, "Cucumber").isEmpty())
            packages.add(suite.getPackageName());
        for (String name : packages)
            uris.add(new URI("classpath", "/" + name.replace('.', '/'), null));
        for (String name : values("SelectClasspathResource"))
            uris.add(new URI("classpath", name, null));
        for (String name : values("SelectDirectories|SelectFile"))
            uris.add(Path.of(name).toUri());
        for (String name : values("SelectUris")) uris.add(new URI(name));
        return uris;
    }

    private boolean isOnSelectedLine(Pickle pickle) {
        List<Object> lines = new ArrayList<>();
        for (Annotation selector :
                Reflection.annotations(suite, "SelectFile|SelectClasspathResource")) {
            String name = Path.of((String) Reflection.callIfPresent(selector, "value"))
                    .normalize()
                    .toString();
            if (pickle.getUri().getSchemeSpecificPart().endsWith(name.replaceAll("^/", "")))
                lines.add(Reflection.callIfPresent(selector, "line"));
        }
        return lines.isEmpty()
                || lines.contains(0)
                || lines.contains(pickle.getLocation().getLine())
                || lines.contains(pickle.getScenarioLocation().getLine());
    }

    private boolean isInPackages(URI feature) {
        if (!feature.getScheme().equals("classpath")) return true;
        String name = feature.getSchemeSpecificPart().replaceAll("^/", "").replace('/', '.');
        Predicate<String> holds = folder -> name.startsWith(folder + ".");
        List<String> wanted = values("IncludePackages");
        return (wanted.isEmpty() || wanted.stream().anyMatch(holds))
                && values("ExcludePackages").stream().noneMatch(holds);
    }

    /** By reflection, so that this compiles for Cucumber 6.0, where the method is not static. */
    private static Expression parse(String tags) {
        try {
            return (Expression)
                    TagExpressionParser.class.getMethod("parse", String.class).invoke(null, tags);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    /** JUnit's `fast & !(wip | slow)` is Cucumber's `@fast and not (@wip or @slow)`. */
    private static Predicate<Pickle> hasAny(List<String> expressions) {
        Expression any = parse(("(" + String.join(")|(", expressions) + ")")
                .replace("any()", "*")
                .replace("none()", "!*")
                .replaceAll("[^\\s()&|!]+", "@$0")
                .replace("&", " and ")
                .replace("|", " or ")
                .replace("!", " not "));
        return pickle -> {
            List<String> tags = new ArrayList<>(pickle.getTags());
            if (!tags.isEmpty()) tags.add(TAGGED);
            return any.evaluate(tags);
        };
    }

    private List<String> values(String annotation) {
        return Reflection.values(suite, annotation, "value");
    }

    private static Map<String, String> texts(Properties properties) {
        Map<String, String> texts = new HashMap<>();
        for (String name : properties.stringPropertyNames())
            texts.put(name, properties.getProperty(name));
        return texts;
    }
}
