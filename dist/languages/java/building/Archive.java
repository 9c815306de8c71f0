package killgate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/**
 * Halves the cost of starting a JVM, by class data sharing. A first process lists the classes that
 * it loads, and they are archived before the next starts. A JVM ignores an archive that does not
 * suit it.
 */
final class Archive {
    static final String JAVA = System.getProperty("java.home") + "/bin/java";

    private Archive() {}

    /**
     * The options for a JVM whose class path starts with these jars. `draft` is a file of that
     * process alone.
     */
    static List<String> options(List<String> jars, Path draft) throws Exception {
        Path list = Cache.place("archives", jars);
        if (!Files.exists(list)) {
            return List.of(
                    "-XX:DumpLoadedClassList=" + draft,
                    "-Dkillgate.draft=" + draft,
                    "-Dkillgate.list=" + list);
        }
        return List.of("-XX:SharedArchiveFile=" + of(list, jars), "-Xshare:auto");
    }

    /** Archives the listed classes, once. */
    static Path of(Path list, List<String> jars) throws Exception {
        Path archive = Path.of(list + ".jsa");
        Cache.make(archive, () -> {
            Path made = Files.createTempFile(list.getParent(), null, null);
            ProcessBuilder dump = new ProcessBuilder(JAVA, "-Xshare:dump", "-XX:+UseSerialGC");
            dump.command().add("-XX:SharedClassListFile=" + list);
            dump.command().add("-XX:SharedArchiveFile=" + made);
            dump.command().addAll(List.of("-cp", String.join(":", jars)));
            dump.redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .waitFor();
            Files.move(made, archive, StandardCopyOption.ATOMIC_MOVE);
        });
        return archive;
    }

    /** Says that this process has loaded what its kind usually does. */
    static void trained() throws IOException {
        String draft = System.getProperty("killgate.draft");
        if (draft == null || !Files.exists(Path.of(draft))) return;
        String classes = Files.readString(Path.of(draft));
        Cache.publish(
                Path.of(System.getProperty("killgate.list")),
                classes.substring(0, classes.lastIndexOf('\n') + 1));
    }
}
