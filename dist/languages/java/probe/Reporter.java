package killgate;

import java.io.IOException;
import java.util.List;

/** Tells the host how the scenarios of one request go. */
final class Reporter {
    private final Json request;
    private final Trace trace;
    private final Origins origins;
    private long started;
    private Integer unannounced;
    private Alarm alarm;
    private boolean hasHung;
    /** Null for a scenario that is not watched. */
    private Answers answers;

    Reporter(Json request, Trace trace, Origins origins) {
        this.request = request;
        this.trace = trace;
        this.origins = origins;
    }

    /**
     * With `isDelayed` the scenario counts from its first step or hook, since an application starts
     * before those.
     */
    void begin(int index, boolean isDelayed) throws IOException, InterruptedException {
        trace.beginScenario();
        Killgate.ticks = 0;
        Json scenario = request.objects("scenarios").get(index);
        Killgate.maxTicks = scenario.number("maxTicks", Long.MAX_VALUE);
        answers = scenario.flag("watched") ? new Answers(scenario.object("wrong")) : null;
        Killgate.watcher = answers;
        unannounced = index;
        if (!isDelayed) announce();
    }

    private void announce() {
        if (unannounced == null) return;
        Channel.send("begin", "index", unannounced);
        List<Object> waits = request.objects("scenarios").get(unannounced).list("waitMs");
        alarm = waits.isEmpty()
                ? null
                : new Alarm(((Double) waits.get(hasHung ? 1 : 0)).longValue());
        unannounced = null;
        started = System.nanoTime();
    }

    /** `step` is null for a hook. */
    void step(int row, Integer step) {
        announce();
        trace.atStep(step);
        if (answers != null) answers.atStep(step);
        if (request.flag("reportSteps")) Channel.send("step", "row", row, "step", step);
    }

    Json failure(int row, Integer step, Throwable error) {
        Json cause = error == null
                ? Json.of("signal", "runtime", "file", null, "message", "")
                : origins.describe(error, request.flag("explain"));
        return cause.put("row", row).put("step", step);
    }

    void end(int index, String status, Json failure) throws IOException, InterruptedException {
        announce();
        boolean isLate = alarm != null && alarm.turnOff();
        Json result = Json.of(
                "index",
                index,
                "status",
                Killgate.ticks > Killgate.maxTicks ? "looped" : isLate ? "timeout" : status,
                "ms",
                (System.nanoTime() - started) / 1e6,
                "ticks",
                Killgate.ticks,
                "failure",
                failure);
        if (isLate && hasHung) result.put("hurried", true);
        hasHung |= isLate;
        Killgate.watcher = null;
        if (answers != null) answers.addTo(result);
        if (!request.flag("last")) result.put("spoils", Leftovers.spin(origins));
        Killgate.maxTicks = Long.MAX_VALUE;
        trace.atStep(null);
        if (request.flag("trace")) {
            trace.collect();
            Channel.send("loaded", "points", trace.loading());
            result.put("points", trace.takePoints()).put("calls", trace.takeCalls());
        }
        Channel.send("result", result);
    }
}
