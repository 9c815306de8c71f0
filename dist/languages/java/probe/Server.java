package killgate;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The half of a probe that does not depend on the framework. */
final class Server {
    interface Suite {
        void load() throws Throwable;

        List<Json> scenarios() throws Throwable;

        void run(Json request, Reporter reporter) throws Throwable;
    }

    private final Json launch;
    private final Origins origins;
    private final Trace trace;
    private final RandomAccessFile active =
            new RandomAccessFile(Killgate.FOLDER.resolve("active").toFile(), "rw");
    private boolean loaded;
    private boolean isRenewed;

    private Server(Json launch, Origins origins) throws IOException {
        this.launch = launch;
        this.origins = origins;
        trace = new Trace(origins);
        Killgate.listener = trace::record;
    }

    static void serve(Json launch, Origins origins, Isolation isolation, Suite suite)
            throws IOException {
        System.setProperty(Killgate.PROBE_PROPERTY, "true");
        Server server = new Server(launch, origins);
        server.activate(0);
        for (Json request = launch.object("request"); ; request = Channel.receive()) {
            // The host tries again in a new process, and believes nothing that a control has not
            // vouched for.
            if (isolation.isWornOut() && !request.flag("learn"))
                Runtime.getRuntime().halt(0);
            try {
                if (request.text("type").equals("renew")) server.renew(isolation);
                else server.answer(request, suite);
            } catch (Throwable error) {
                Refusal.print(error);
                Channel.send("unloadable");
            }
            Channel.send(
                    "done",
                    "holds", isolation.holds(),
                    "reloads", isolation.reloads(),
                    "renews", isolation.renews());
        }
    }

    private void renew(Isolation isolation) throws Exception {
        activate(0);
        if (!isolation.startOver()) Runtime.getRuntime().halt(0);
        trace.forget();
        loaded = false;
        isRenewed = true;
    }

    private void answer(Json request, Suite suite) throws Throwable {
        String type = request.text("type");
        // A new process builds with nothing of the project's around, and so has the last word on
        // what does not compile.
        if (isRenewed && request.flag("rebuild") && !Project.rebuild(launch))
            Runtime.getRuntime().halt(0);
        if (type.equals("run")) {
            if (launch.list("refused").contains((double) request.number("mutant", 0))) {
                throw new Refusal("The mutant does not compile.");
            }
            activate((int) request.number("mutant", 0));
            linkOutputs();
        }
        if (!loaded) {
            suite.load();
            loaded = true;
            Channel.send("loaded", "points", trace.loading());
        }
        if (type.equals("list")) {
            List<Json> scenarios = suite.scenarios();
            Archive.trained();
            Channel.send("suite", "scenarios", scenarios);
        } else if (type.equals("run")) {
            suite.run(request, new Reporter(request, trace, origins));
        }
    }

    private void activate(int mutant) throws IOException {
        Killgate.active = mutant;
        // Overwritten in place: truncating a file makes some file systems flush it.
        active.seek(0);
        active.write((mutant + " ".repeat(12)).getBytes(), 0, 12);
    }

    /**
     * Classes lie outside the project, where no clean-up reaches. Steps that name `target/classes`
     * find a link.
     */
    private void linkOutputs() throws IOException {
        for (Map.Entry<String, String> link : launch.dictionary("links").entrySet()) {
            Path path = Path.of(link.getKey());
            if (Files.isSymbolicLink(path)) continue;
            Folders.remove(path);
            Files.createDirectories(path.getParent());
            Files.createSymbolicLink(path, Path.of(link.getValue()));
        }
    }
}
