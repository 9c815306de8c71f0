package killgate;

import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import io.cucumber.plugin.event.Argument;
import io.cucumber.plugin.event.DataTableArgument;
import io.cucumber.plugin.event.DocStringArgument;
import io.cucumber.plugin.event.PickleStepTestStep;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Scenario, or an Outline with the rows that its runner selects. */
final class Scenario {
    /**
     * `shop.Steps.add(int)` for an annotated step, and `shop.Steps.<init>(Steps.java:12)` for a
     * lambda. A method that is final, as all of Kotlin's are, has its return type before it.
     */
    private static final Pattern LOCATION =
            Pattern.compile("(?:[^(]*[/ ])?([^(]+)\\.([^.(]+\\((?:[^:]*:(\\d+)|.*)\\))");

    /** Which of the runners it belongs to. */
    final int runner;

    final Feature feature;
    final String file;
    final int line;
    final List<Pickle> rows = new ArrayList<>();

    Scenario(int runner, Feature feature, String file, int line) {
        this.runner = runner;
        this.feature = feature;
        this.file = file;
        this.line = line;
    }

    Json describe(Engine engine, Origins origins) {
        // A row's own name has its values filled in.
        String name = feature.findPathTo(node -> node.getLocation().getLine() == line)
                .flatMap(path -> path.get(path.size() - 1).getName())
                .orElse("");
        Json scenario = Json.of("file", file, "line", line, "name", name);
        for (Pickle pickle : rows) {
            Json row = Json.of(
                    "line", pickle.getLocation().getLine(),
                    "tags", new TreeSet<>(pickle.getTags()));
            List<Json> steps = row.objects("steps");
            String kind = "given";
            for (PickleStepTestStep bound : engine.bind(pickle)) {
                Step step = pickle.getSteps().get(steps.size());
                String own = step.getType().name().toLowerCase(Locale.ROOT);
                if (own.matches("given|when|then")) kind = own;
                steps.add(describe(step, bound, origins).put("kind", kind));
            }
            scenario.objects("rows").add(row);
        }
        return scenario;
    }

    private static Json describe(Step step, PickleStepTestStep bound, Origins origins) {
        List<String> values = new ArrayList<>();
        for (Argument argument : bound.getDefinitionArgument())
            if (argument.getValue() != null) values.add(argument.getValue());
        Json definition =
                bound.getPattern() == null ? null : definitionAt(bound.getCodeLocation(), origins);
        return Json.of(
                "keyword", step.getKeyword().strip(),
                "text", step.getText(),
                "line", step.getLine(),
                "argument", Json.write(argumentsOf(step), new StringBuilder()).toString(),
                "values", values,
                "definition", definition);
    }

    /** From Cucumber 8, a step can have both a doc string and a table. */
    private static List<Object> argumentsOf(Step step) {
        List<?> all = (List<?>) Reflection.callIfPresent(step, "getArguments");
        if (all == null) all = Arrays.asList(Reflection.callIfPresent(step, "getArgument"));
        List<Object> contents = new ArrayList<>();
        for (Object argument : all) {
            if (argument instanceof DataTableArgument)
                contents.add(((DataTableArgument) argument).cells());
            if (argument instanceof DocStringArgument) {
                DocStringArgument text = (DocStringArgument) argument;
                contents.add(Arrays.asList(text.getMediaType(), text.getContent()));
            }
        }
        return contents;
    }

    private static Json definitionAt(String location, Origins origins) {
        Matcher place = LOCATION.matcher(String.valueOf(location));
        String source = place.matches() ? origins.sourceOf(place.group(1)) : null;
        if (source == null) return null;
        long line = place.group(3) == null
                ? origins.lineOf(source, place.group(2))
                : Long.parseLong(place.group(3));
        return Json.of("file", source, "line", line);
    }
}
