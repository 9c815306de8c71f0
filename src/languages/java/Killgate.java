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
 * What instrumented Java calls: the switch, the trace, the loop guard and the watch on answers. It
 * is one class in Java 8, since a project's own build may have to compile it.
 *
 * <p>A process that the steps start learns the active mutant from a file, and appends its trace to
 * another.
 */
public final class Killgate {
    interface Watcher {
        /** Gives the value, or another in its place. */
        Object answer(int site, Object value);

        void received(int site, Object value);
    }

    public static volatile int active;

    static final String PROBE_PROPERTY = "killgate.probe";
    static final Path FOLDER = Paths.get(System.getenv().getOrDefault("KILLGATE_RUNTIME", "."));
    static long ticks;
    static long maxTicks = Long.MAX_VALUE;
    /** Hears of each point, and whether it is a function's entry. */
    static BiConsumer<Integer, Boolean> listener;

    static volatile Watcher watcher;

    private static final int CHILD_STARTED = 0;
    private static final Set<Integer> WRITTEN = new HashSet<>();

    static {
        // The probe's own copy of this class takes the property away, so that one in another class
        // loader is a child.
        if (System.clearProperty(PROBE_PROPERTY) == null
                && System.getenv("KILLGATE_RUNTIME") != null) {
            try {
                String line = Files.readAllLines(FOLDER.resolve("active")).get(0);
                active = Integer.parseInt(line.substring(0, 12).trim());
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

    @SuppressWarnings("unchecked")
    public static <T> T answer(int site, T value) {
        Watcher current = watcher;
        return current == null ? value : (T) current.answer(site, value);
    }

    public static <T> T received(int site, T value) {
        Watcher current = watcher;
        if (current != null) current.received(site, value);
        return value;
    }

    // A primitive must stay one, or `==` and the choice among a check's overloads would change.

    public static boolean answer(int site, boolean value) {
        return answer(site, (Boolean) value);
    }

    public static byte answer(int site, byte value) {
        return answer(site, (Byte) value);
    }

    public static char answer(int site, char value) {
        return answer(site, (Character) value);
    }

    public static short answer(int site, short value) {
        return answer(site, (Short) value);
    }

    public static int answer(int site, int value) {
        return answer(site, (Integer) value);
    }

    public static long answer(int site, long value) {
        return answer(site, (Long) value);
    }

    public static float answer(int site, float value) {
        return answer(site, (Float) value);
    }

    public static double answer(int site, double value) {
        return answer(site, (Double) value);
    }

    public static boolean received(int site, boolean value) {
        return received(site, (Boolean) value);
    }

    public static byte received(int site, byte value) {
        return received(site, (Byte) value);
    }

    public static char received(int site, char value) {
        return received(site, (Character) value);
    }

    public static short received(int site, short value) {
        return received(site, (Short) value);
    }

    public static int received(int site, int value) {
        return received(site, (Integer) value);
    }

    public static long received(int site, long value) {
        return received(site, (Long) value);
    }

    public static float received(int site, float value) {
        return received(site, (Float) value);
    }

    public static double received(int site, double value) {
        return received(site, (Double) value);
    }

    private static synchronized void write(int point) {
        if (!WRITTEN.add(point)) return;
        try {
            Files.write(
                    FOLDER.resolve("trace"),
                    Collections.singleton(String.valueOf(point)),
                    StandardOpenOption.APPEND);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
