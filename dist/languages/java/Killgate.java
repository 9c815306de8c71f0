package killgate;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * What instrumented Java calls: the switch, the trace and the loop guard. It is one class in Java 8, since a project's
 * own build may have to compile it.
 *
 * <p>A process that the steps start learns the active mutant from a file, and appends its trace to another.
 */
public final class Killgate {
    public static volatile int active;

    static final String PROBE_PROPERTY = "killgate.probe";
    static final Path FOLDER = Paths.get(System.getenv().getOrDefault("KILLGATE_RUNTIME", "."));
    static long ticks;
    static long maxTicks = Long.MAX_VALUE;
    /** Hears of each point, and whether it is a function's entry. */
    static BiConsumer<Integer, Boolean> listener;

    private static final int CHILD_STARTED = 0;
    private static final Set<Integer> WRITTEN = new HashSet<>();

    static {
        // The probe's own copy of this class takes the property away, so that one in another class loader is a child.
        if (System.clearProperty(PROBE_PROPERTY) == null && System.getenv("KILLGATE_RUNTIME") != null) {
            try {
                active = Integer.parseInt(
                        Files.readAllLines(FOLDER.resolve("active")).get(0).trim());
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
            listener = (point, isEntry) -> write(point);
            write(CHILD_STARTED);
        }
    }

    private Killgate() {}

    /** Always true, so that it can stand in a condition. */
    public static boolean hit(int point) {
        if (listener != null) listener.accept(point, false);
        return true;
    }

    public static void enter(int point) {
        if (listener != null) listener.accept(point, true);
    }

    public static void tick() {
        if (++ticks > maxTicks) throw new Error("This loop seems endless.");
    }

    private static synchronized void write(int point) {
        if (!WRITTEN.add(point)) return;
        try {
            Files.write(
                    FOLDER.resolve("trace"), Collections.singleton(String.valueOf(point)), StandardOpenOption.APPEND);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
