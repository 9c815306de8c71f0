package killgate;

import io.cucumber.core.gherkin.Pickle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The project's own copy of Cucumber runs the scenarios; this chooses and watches them. */
final class Probe implements Server.Suite {
    private final Json launch;
    private final Origins origins;
    private final Map<String, Scenario> scenarios = new LinkedHashMap<>();

    private Probe(Json launch) {
        this.launch = launch;
        origins = new Origins(launch);
    }

    public static void main(String[] arguments) throws IOException {
        Probe probe = new Probe(Json.read(Path.of(arguments[0])));
        Server.serve(probe.launch, probe.origins, probe);
    }

    @Override
    public void load() throws Exception {
        for (Configuration configuration : Configuration.all(launch)) {
            for (Scenario scenario : new Engine(configuration, launch, origins).scenarios()) {
                // One that two runners share belongs to the first.
                scenarios.putIfAbsent(scenario.file + ":" + scenario.line, scenario);
            }
        }
    }

    @Override
    public List<Json> scenarios() {
        List<Json> listed = new ArrayList<>();
        for (Scenario scenario : scenarios.values()) listed.add(scenario.describe(origins));
        return listed;
    }

    @Override
    public void run(Json request, Reporter reporter) throws Throwable {
        List<Scenario> asked = new ArrayList<>();
        for (Json one : request.objects("scenarios")) asked.add(scenarios.get(one.text("file") + ":" + one.number("line", 0)));
        Run run = new Run(request, reporter, asked);
        while (!run.isOver()) run.next();
    }

    /** The scenarios of one request, in its order. Neighbours of one runner share its hooks around the suite. */
    private static final class Run {
        final Json request;
        final Reporter reporter;
        final List<Scenario> asked;
        int index;
        boolean stopped;

        Run(Json request, Reporter reporter, List<Scenario> asked) {
            this.request = request;
            this.reporter = reporter;
            this.asked = asked;
        }

        boolean isOver() {
            return stopped || index == asked.size();
        }

        void next() throws Throwable {
            Scenario first = asked.get(index);
            if (first == null) {
                reporter.begin(index);
                end("skipped", null);
                return;
            }
            Engine engine = first.engine;
            engine.load();
            int from = index;
            Throwable error = engine.around(() -> {
                while (hasNextOf(engine)) runNext();
            });
            // With none run, a hook before the suite has failed or skipped them.
            if (index > from) return;
            while (hasNextOf(engine)) {
                reporter.begin(index);
                if (error == null || Engine.isAbort(error)) end("skipped", null);
                else end("failed", reporter.failure(0, null, error));
            }
        }

        boolean hasNextOf(Engine engine) {
            return !isOver() && asked.get(index) != null && asked.get(index).engine == engine;
        }

        void runNext() throws IOException {
            Scenario scenario = asked.get(index);
            List<Object> lines = request.objects("scenarios").get(index).list("rows");
            String status = "skipped";
            reporter.begin(index);
            for (Pickle pickle : scenario.rows) {
                int row = lines.indexOf((double) pickle.getLocation().getLine());
                if (row < 0) continue;
                Engine.Outcome outcome = scenario.engine.run(scenario.feature, pickle, step -> reporter.step(row, step));
                if (outcome.status.equals("passed")) {
                    status = "passed";
                } else if (!outcome.status.equals("skipped")) {
                    end(outcome.status, reporter.failure(row, outcome.step, outcome.error));
                    return;
                }
            }
            end(status, null);
        }

        void end(String status, Json failure) throws IOException {
            reporter.end(index++, status, failure);
            stopped = request.flag("bail") && status.equals("failed");
        }
    }
}
