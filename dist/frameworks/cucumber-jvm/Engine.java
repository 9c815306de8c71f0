package killgate;

import io.cucumber.core.backend.ObjectFactory;
import io.cucumber.core.eventbus.EventBus;
import io.cucumber.core.feature.FeatureParser;
import io.cucumber.core.filter.Filters;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.options.RuntimeOptions;
import io.cucumber.core.options.RuntimeOptionsBuilder;
import io.cucumber.core.plugin.PluginFactory;
import io.cucumber.core.plugin.Plugins;
import io.cucumber.core.resource.Resource;
import io.cucumber.core.runtime.BackendServiceLoader;
import io.cucumber.core.runtime.CucumberExecutionContext;
import io.cucumber.core.runtime.ExitStatus;
import io.cucumber.core.runtime.FeaturePathFeatureSupplier;
import io.cucumber.core.runtime.ObjectFactoryServiceLoader;
import io.cucumber.core.runtime.ObjectFactorySupplier;
import io.cucumber.core.runtime.RunnerSupplier;
import io.cucumber.core.runtime.SingletonObjectFactorySupplier;
import io.cucumber.core.runtime.SingletonRunnerSupplier;
import io.cucumber.core.runtime.TimeServiceEventBus;
import io.cucumber.plugin.event.PickleStepTestStep;
import io.cucumber.plugin.event.Status;
import io.cucumber.plugin.event.TestCaseStarted;
import io.cucumber.plugin.event.TestStepFinished;
import io.cucumber.plugin.event.TestStepStarted;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Cucumber, set up as one runner would. Its glue is loaded once, and then runs any number of rows.
 */
final class Engine {
    /** How a row ended: at its first step or hook that did not pass. */
    static final class Outcome {
        String status = "passed";
        Integer step;
        Throwable error;
    }

    private final Supplier<ClassLoader> loader;
    private final Configuration configuration;
    private final RuntimeOptions options;
    private final Json launch;
    private final EventBus bus = new TimeServiceEventBus(Clock.systemUTC(), this::nextId);
    private final RunnerSupplier runner;
    private final List<PickleStepTestStep> steps = new ArrayList<>();
    private final Set<Feature> announced = new HashSet<>();
    private CucumberExecutionContext context;
    private Consumer<Integer> onStep = step -> {};
    private Outcome outcome = new Outcome();
    private Integer running;

    Engine(Configuration configuration, Json launch, Origins origins, ClassLoader classes)
            throws ReflectiveOperationException {
        this.configuration = configuration;
        this.launch = launch;
        loader = () -> classes;
        options = configuration.options;
        // Cucumber has looked the class up with its own loader.
        if (options.getObjectFactoryClass() != null) {
            Class<?> factory = classes.loadClass(options.getObjectFactoryClass().getName());
            RuntimeOptionsBuilder builder = new RuntimeOptionsBuilder();
            builder.setObjectFactoryClass(factory.asSubclass(ObjectFactory.class));
            builder.build(options);
        }
        ObjectFactorySupplier objects = launch.flag("listsWithoutObjects")
                ? NoObjects::new
                : new SingletonObjectFactorySupplier(factoryLoader());
        runner = runnerFor(objects);
        bus.registerHandlerFor(TestCaseStarted.class, this::onRowStarted);
        bus.registerHandlerFor(TestStepStarted.class, this::onStepStarted);
        bus.registerHandlerFor(TestStepFinished.class, this::onStepFinished);

        // Reports are neither written nor published. A plugin of the project's own may be part of
        // its tests.
        RuntimeOptionsBuilder plugins = new RuntimeOptionsBuilder().setMonochrome();
        if (launch.flag("show")) plugins.addPluginName("pretty");
        options.plugins().forEach(plugin -> {
            if (origins.sourceOf(plugin.pluginClass().getName()) != null)
                plugins.addPluginName(plugin.pluginString());
        });
        new Plugins(new PluginFactory(), plugins.build()).setEventBusOnEventListenerPlugins(bus);
    }

    /** Early releases of Cucumber 6 take no class loader, and use the thread's. */
    private ObjectFactoryServiceLoader factoryLoader() throws ReflectiveOperationException {
        Constructor<?> maker = ObjectFactoryServiceLoader.class.getConstructors()[0];
        Object[] parts = maker.getParameterCount() == 1
                ? new Object[] {options}
                : new Object[] {loader, options};
        return (ObjectFactoryServiceLoader) maker.newInstance(parts);
    }

    private RunnerSupplier runnerFor(ObjectFactorySupplier objects)
            throws ReflectiveOperationException {
        Constructor<?> maker = SingletonRunnerSupplier.class.getConstructors()[0];
        List<Object> parts = new ArrayList<>(
                List.of(options, bus, new BackendServiceLoader(loader, objects), objects));
        // Cucumber 6 also searches the glue for a class that declares types.
        if (maker.getParameterCount() > parts.size()) {
            String name = "io.cucumber.core.runtime.ScanningTypeRegistryConfigurerSupplier";
            parts.add(Class.forName(name).getConstructors()[0].newInstance(loader, options));
        }
        return (RunnerSupplier) maker.newInstance(parts.toArray());
    }

    static boolean isAbort(Throwable error) {
        return error.getClass()
                .getSimpleName()
                .matches("AssumptionViolatedException|TestAbortedException|SkipException");
    }

    Collection<Scenario> scenarios(int number) {
        Map<String, Scenario> scenarios = new LinkedHashMap<>();
        Filters filters = new Filters(options);
        int left = options.getLimitCount() > 0 ? options.getLimitCount() : Integer.MAX_VALUE;
        for (Feature feature : new FeaturePathFeatureSupplier(
                        loader, configuration::featurePaths, new FeatureParser(this::nextId))
                .get()) {
            String file = pathOf(feature.getUri());
            for (Pickle pickle : feature.getPickles()) {
                boolean isChosen =
                        file != null && filters.test(pickle) && configuration.selects(pickle);
                if (!isChosen || left-- <= 0) continue;
                int line = pickle.getScenarioLocation().getLine();
                scenarios
                        .computeIfAbsent(
                                file + ":" + line, id -> new Scenario(number, feature, file, line))
                        .rows
                        .add(pickle);
            }
        }
        return scenarios.values();
    }

    /** The scenario as its file has it now. The copy on the class path stays as it was built. */
    Scenario reread(Scenario scenario) {
        Resource file = new Resource() {
            @Override
            public URI getUri() {
                return scenario.feature.getUri();
            }

            @Override
            public InputStream getInputStream() throws IOException {
                return Files.newInputStream(Path.of(launch.text("root"), scenario.file));
            }
        };
        Feature feature = new FeatureParser(this::nextId).parseResource(file).orElseThrow();
        Scenario altered = new Scenario(scenario.runner, feature, scenario.file, scenario.line);
        for (Pickle pickle : feature.getPickles())
            if (pickle.getScenarioLocation().getLine() == scenario.line) altered.rows.add(pickle);
        return altered;
    }

    void load() {
        runner.get();
    }

    /** A dry run, after which this engine is fit for no other. */
    List<PickleStepTestStep> bind(Pickle pickle) {
        new RuntimeOptionsBuilder().setDryRun().build(options);
        runner.get().runPickle(pickle);
        return steps;
    }

    /**
     * Runs the work between the hooks around the suite, and gives what went wrong outside its rows.
     */
    Throwable around(Configuration.Work work) {
        context = new CucumberExecutionContext(bus, new ExitStatus(options), runner);
        announced.clear();
        try {
            configuration.around(() -> {
                context.startTestRun();
                try {
                    // Cucumber 6 has no such hooks.
                    Reflection.runIfPresent(context, "runBeforeAllHooks");
                    Object failure = Reflection.callIfPresent(context, "getThrowable");
                    if (failure != null) throw (Throwable) failure;
                    work.run();
                } finally {
                    Reflection.runIfPresent(context, "runAfterAllHooks");
                    context.finishTestRun();
                }
            });
            return null;
        } catch (Throwable error) {
            return error;
        }
    }

    Outcome run(Feature feature, Pickle pickle, Consumer<Integer> listener) {
        onStep = listener;
        outcome = new Outcome();
        running = null;
        try {
            if (announced.add(feature)) context.beforeFeature(feature);
            configuration.aroundRow(() -> runner.get().runPickle(pickle));
        } catch (Throwable error) {
            settle("failed", error);
        }
        // As in JUnit, an interrupt ends with its test.
        Thread.interrupted();
        if (options.isDryRun() || pickle.getSteps().isEmpty()) settle("skipped", null);
        return outcome;
    }

    private void onRowStarted(TestCaseStarted event) {
        steps.clear();
        event.getTestCase().getTestSteps().forEach(step -> {
            if (step instanceof PickleStepTestStep) steps.add((PickleStepTestStep) step);
        });
    }

    private void onStepStarted(TestStepStarted event) {
        int index = steps.indexOf(event.getTestStep());
        running = index < 0 ? null : index;
        onStep.accept(running);
    }

    private void onStepFinished(TestStepFinished event) {
        Status status = event.getResult().getStatus();
        if (status != Status.PASSED) settle(nameOf(status), event.getResult().getError());
        // Cucumber skips whatever follows a pending step, defined or not.
        if (outcome.status.equals("pending") && running != null && isUnbound(steps.get(running))) {
            outcome.status = "unbound";
            outcome.step = running;
        }
        running = null;
    }

    /** Cucumber 7 gives such a step no pattern, and 8 an empty one. */
    private static boolean isUnbound(PickleStepTestStep step) {
        return step.getPattern() == null || step.getPattern().isEmpty();
    }

    private static String nameOf(Status status) {
        if (status == Status.FAILED) return "failed";
        if (status == Status.SKIPPED) return "skipped";
        return status == Status.PENDING ? "pending" : "unbound";
    }

    /** A hook can still fail a row that has skipped itself. */
    private void settle(String status, Throwable error) {
        boolean failsAfterSkip = outcome.status.equals("skipped") && status.equals("failed");
        if (!outcome.status.equals("passed") && !failsAfterSkip) return;
        outcome.status = status;
        outcome.step = running;
        outcome.error = error;
    }

    /** Null for a feature that is not the project's own, such as one in a jar. */
    private String pathOf(URI uri) {
        String part = uri.getSchemeSpecificPart();
        // Cucumber joins `classpath:features/` and a file's name with a second slash.
        String resource = Path.of("/", part).normalize().toString().substring(1);
        String file = uri.getScheme().equals("classpath")
                ? launch.object("features").text(resource)
                : part;
        if (file == null || uri.getScheme().equals("jar")) return null;
        Path path = Path.of(file).toAbsolutePath().normalize();
        return path.startsWith(launch.text("root"))
                ? Path.of(launch.text("root")).relativize(path).toString()
                : null;
    }

    /**
     * Steps may name things after their scenario's id, so it is random. A secure generator is slow
     * to start.
     */
    private UUID nextId() {
        return new UUID(
                ThreadLocalRandom.current().nextLong(),
                ThreadLocalRandom.current().nextLong());
    }
}
