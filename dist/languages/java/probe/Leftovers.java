package killgate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** What a run has left behind that another could clash with. */
final class Leftovers {
    private static final String ESTABLISHED = " 01 ";
    private static final String LISTENING = " 0A ";
    private static final int LOOKS = 10;
    private static final int MS_BETWEEN_LOOKS = 30;

    private Leftovers() {}

    static boolean any() throws IOException {
        return ProcessHandle.current().children().anyMatch(Leftovers::staysAlive) || hasSockets();
    }

    /**
     * Whether a thread still computes in the project's code. It cannot be stopped, and each run
     * would add one.
     */
    static boolean spin(Origins origins) throws InterruptedException {
        for (int looks = 0; looks < LOOKS; looks++) {
            if (Thread.getAllStackTraces().entrySet().stream()
                    .noneMatch(one -> computes(one.getKey(), one.getValue(), origins))) {
                return false;
            }
            Thread.sleep(MS_BETWEEN_LOOKS);
        }
        return true;
    }

    private static boolean computes(Thread thread, StackTraceElement[] frames, Origins origins) {
        // One that waits for a connection counts as runnable too, inside a native method.
        return thread != Thread.currentThread()
                && thread.getState() == Thread.State.RUNNABLE
                && Arrays.stream(frames).anyMatch(frame -> origins.isOwn(frame.getClassName()))
                && !frames[0].isNativeMethod();
    }

    /** A child that was told to end needs a moment. */
    private static boolean staysAlive(ProcessHandle child) {
        return child.onExit().completeOnTimeout(null, 1, TimeUnit.SECONDS).join() == null;
    }

    /** Only Linux says so. */
    private static boolean hasSockets() throws IOException {
        Path self = Path.of("/proc/self");
        if (!Files.exists(self)) return false;
        StringBuilder tables = new StringBuilder();
        for (String name : List.of("net/tcp", "net/tcp6")) {
            if (!Files.exists(self.resolve(name))) continue;
            // A connection that the other end has closed can stay in a client's pool, and is in
            // nobody's way.
            for (String line : Files.readAllLines(self.resolve(name)))
                if (line.contains(ESTABLISHED) || line.contains(LISTENING)) tables.append(line);
        }
        try (Stream<Path> descriptors = Files.list(self.resolve("fd"))) {
            return descriptors
                    .map(Leftovers::targetOf)
                    .filter(target -> target.startsWith("socket:["))
                    .anyMatch(target ->
                            tables.indexOf(" " + target.replaceAll("\\D", "") + " ") >= 0);
        }
    }

    private static String targetOf(Path descriptor) {
        try {
            return Files.readSymbolicLink(descriptor).toString();
        } catch (IOException closedMeanwhile) {
            return "";
        }
    }
}
