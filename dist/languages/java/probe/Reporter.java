package killgate;

import java.io.IOException;

/** Tells the host how the scenarios of one request go. */
final class Reporter {
    private final Json request;
    private final Trace trace;
    private final Origins origins;
    private long started;
    /** Null for a scenario that is not watched. */
    private Answers answers;

    Reporter(Json request, Trace trace, Origins origins) {
        this.request = request;
        this.trace = trace;
        this.origins = origins;
    }

    void begin(int index) {
        Channel.send("begin", "index", index);
        Killgate.ticks = 0;
        Json scenario = request.objects("scenarios").get(index);
        Killgate.maxTicks = scenario.number("maxTicks", Long.MAX_VALUE);
        answers = scenario.flag("watched") ? new Answers(scenario.object("wrong")) : null;
        Killgate.watcher = answers;
        started = System.nanoTime();
    }

    /** `step` is null for a hook. */
    void step(int row, Integer step) {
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
        Json result = Json.of(
                "index",
                index,
                "status",
                Killgate.ticks > Killgate.maxTicks ? "looped" : status,
                "ms",
                (System.nanoTime() - started) / 1e6,
                "ticks",
                Killgate.ticks,
                "failure",
                failure);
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
