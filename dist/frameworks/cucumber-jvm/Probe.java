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
    private final Isolation isolation;
    private final Map<String, Scenario> scenarios = new LinkedHashMap<>();
    private final List<Engine> engines = new ArrayList<>();
    private ClassLoader loader;

    private Probe(Json launch) throws IOException {
        this.launch = launch;
        origins = new Origins(launch);
        isolation = new Isolation(launch, origins);
    }

    public static void main(String[] arguments) throws IOException {
        Probe probe = new Probe(Json.read(Path.of(arguments[0])));
        Server.serve(probe.launch, probe.origins, probe.isolation, probe);
    }

    @Override
    public void load() throws Exception {
        if (!scenarios.isEmpty()) return;
        for (Engine engine : engines()) {
            // A scenario that two runners share belongs to the first.
            for (Scenario one : engine.scenarios(engines.indexOf(engine)))
                scenarios.putIfAbsent(one.file + ":" + one.line, one);
        }
    }

    @Override
    public List<Json> scenarios() {
        List<Json> listed = new ArrayList<>();
        for (Scenario scenario : scenarios.values())
            listed.add(scenario.describe(engines.get(scenario.runner), origins));
        return listed;
    }

    @Override
    public void run(Json request, Reporter reporter) throws Exception {
        Run run = new Run(request, reporter);
        while (!run.isOver()) run.next();
        if (run.together) isolation.afterRun(request);
    }

    /** One for each runner, on the classes that the next run is to use. */
    private List<Engine> engines() throws Exception {
        if (loader != isolation.loader()) {
            ClassLoader next = isolation.loader();
            engines.clear();
            for (Configuration one : Configuration.all(launch, next))
                engines.add(new Engine(one, launch, origins, next));
            loader = next;
        }
        return engines;
    }

    /** The scenarios of one request, in its order. */
    private final class Run {
        final Json request;
        final Reporter reporter;
        final List<Scenario> asked = new ArrayList<>();
        final boolean together;
        int index;
        boolean stopped;

        Run(Json request, Reporter reporter) {
            this.request = request;
            this.reporter = reporter;
            together = request.flag("together");
            for (Json one : request.objects("scenarios"))
                asked.add(scenarios.get(one.text("file") + ":" + one.number("line", 0)));
        }

        boolean isOver() {
            return stopped || index == asked.size();
        }

        /**
         * Runs one scenario on new classes. Its neighbours share them if asked to, or if the suite
         * has hooks.
         */
        void next() throws Exception {
            Scenario first = asked.get(index);
            if (first == null) {
                reporter.begin(index, false);
                end("skipped", null);
                return;
            }
            if (index > 0 && needsNewContext()) isolation.startOver();
            Engine engine = engines().get(first.runner);
            engine.load();
            int from = index;
            boolean isAlone = isolation.reloads() && !together && !launch.flag("hasSuiteHooks");
            Throwable error = engine.around(() -> {
                do runNext(engine);
                while (!isAlone && hasNextOf(first.runner) && !needsNewContext());
            });
            if (!together) isolation.afterRun(request);
            // With none run, a hook before the suite has failed or skipped them.
            if (index > from) return;
            while (hasNextOf(first.runner)) {
                reporter.begin(index, false);
                if (error == null || Engine.isAbort(error)) end("skipped", null);
                else end("failed", reporter.failure(0, null, error));
            }
        }

        Json wanted(int position) {
            return request.objects("scenarios").get(position);
        }

        boolean needsNewContext() {
            return !together
                    && isolation.isRenewable()
                    && (wanted(index).flag("apart") || wanted(index - 1).flag("apart"));
        }

        boolean hasNextOf(int runner) {
            return !isOver() && asked.get(index) != null && asked.get(index).runner == runner;
        }

        void runNext(Engine engine) throws Exception {
            Scenario scenario = wanted(index).flag("altered")
                    ? engine.reread(asked.get(index))
                    : asked.get(index);
            List<Object> lines = wanted(index).list("rows");
            String status = "skipped";
            reporter.begin(index, isolation.startsContext());
            isolation.beforeScenario();
            for (Pickle pickle : scenario.rows) {
                int row = lines.indexOf((double) pickle.getLocation().getLine());
                if (row < 0) continue;
                Engine.Outcome outcome = engine.run(scenario.feature, pickle, step -> {
                    if (step != null && step == 0) isolation.beforeFirstStep();
                    reporter.step(row, step);
                });
                if (outcome.status.equals("passed")) {
                    status = "passed";
                } else if (!outcome.status.equals("skipped")) {
                    end(outcome.status, reporter.failure(row, outcome.step, outcome.error));
                    return;
                }
            }
            end(status, null);
        }

        void end(String status, Json failure) throws Exception {
            reporter.end(index++, status, failure);
            if (!together || index == asked.size()) isolation.afterScenarios();
            stopped = request.flag("bail") && !together && status.equals("failed");
        }
    }
}
