package killgate;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The points that instrumented code has hit, in this process and in those that it started. */
final class Trace {
    /**
     * Reading the stack is slow, so only a point's first hits in each step are asked where they
     * come from.
     */
    private static final int HITS_EXAMINED = 50;

    private static final int FIRST_WATCH_POINT = 100_000_000;

    private final Origins origins;
    private final RandomAccessFile children =
            new RandomAccessFile(Killgate.FOLDER.resolve("trace").toFile(), "rw");
    private final Map<Integer, Integer> counts = new HashMap<>();
    private final Set<Integer> points = new LinkedHashSet<>();
    /** Java loads a class when it is first used, which may be in the middle of any scenario. */
    private final Set<Integer> loading = new LinkedHashSet<>();

    private final Set<List<Object>> calls = new HashSet<>();
    private Integer step;

    Trace(Origins origins) throws IOException {
        this.origins = origins;
        children.seek(children.length());
    }

    /** A page that is already open learns of a new scenario by a new mark, within 50 ms. */
    void beginScenario() throws IOException, InterruptedException {
        if (System.getenv("KILLGATE_PAGES") == null) return;
        try (RandomAccessFile active =
                new RandomAccessFile(Killgate.FOLDER.resolve("active").toFile(), "rw")) {
            active.seek(12);
            active.writeBytes(String.format("%12d", System.nanoTime() % 1_000_000_000));
        }
        Thread.sleep(55);
    }

    synchronized void atStep(Integer index) {
        step = index;
        counts.clear();
    }

    synchronized void record(int point, boolean isEntry) {
        if (counts.merge(point, 1, Integer::sum) > HITS_EXAMINED) return;
        List<StackWalker.StackFrame> frames = StackWalker.getInstance()
                .walk(all -> all.dropWhile(frame -> frame.getClassName().startsWith("killgate."))
                        .collect(Collectors.toList()));
        boolean loads = frames.stream().anyMatch(frame -> frame.getMethodName().equals("<clinit>"));
        if (loads) loading.add(point);
        if (!loads || point >= FIRST_WATCH_POINT) points.add(point);
        if (!isEntry) return;
        // The JDK's own callers, such as a stream, only pass a call on.
        frames.stream()
                .skip(1)
                .filter(frame -> !frame.getClassName().startsWith("java."))
                .findFirst()
                .map(frame -> origins.sourceOf(frame.getClassName()))
                .ifPresent(file -> calls.add(Arrays.asList(file, point, step)));
    }

    /** Takes in what child processes have appended. */
    synchronized void collect() throws IOException {
        for (String line = children.readLine(); line != null; line = children.readLine()) {
            points.add(Integer.valueOf(line));
        }
    }

    synchronized void forget() {
        loading.clear();
        takePoints();
        takeCalls();
    }

    synchronized List<Integer> loading() {
        return new ArrayList<>(loading);
    }

    synchronized List<Integer> takePoints() {
        List<Integer> taken = new ArrayList<>(points);
        points.clear();
        counts.clear();
        return taken;
    }

    synchronized List<List<Object>> takeCalls() {
        List<List<Object>> taken = new ArrayList<>(calls);
        calls.clear();
        return taken;
    }
}
