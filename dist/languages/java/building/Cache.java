package killgate;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/**
 * What was resolved or compiled, under names drawn from all that it was made of. Workers and runs
 * share it.
 */
final class Cache {
    static final Path FOLDER = Path.of(System.getenv("KILLGATE_JVM_CACHE"));

    interface Work {
        void run() throws Exception;
    }

    private Cache() {}

    static String hash(Object... parts) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (Object part : parts) {
                byte[] bytes = part instanceof byte[]
                        ? (byte[]) part
                        : String.valueOf(part).getBytes(StandardCharsets.UTF_8);
                digest.update((bytes.length + ":").getBytes(StandardCharsets.UTF_8));
                digest.update(bytes);
            }
            return new BigInteger(1, digest.digest(), 0, 16).toString(16);
        } catch (NoSuchAlgorithmException error) {
            throw new IllegalStateException(error);
        }
    }

    /** The JDK counts too: what it compiles or archives is its own. */
    static Path place(String kind, Object... parts) throws IOException {
        return Files.createDirectories(FOLDER.resolve(kind))
                .resolve(hash(Runtime.version(), System.getProperty("java.home"), hash(parts)));
    }

    /**
     * Does the work unless its last file is there. A process that asks for the same meanwhile waits
     * for it.
     */
    static void make(Path last, Work work) throws Exception {
        if (Files.exists(last)) return;
        locked(last, () -> {
            if (!Files.exists(last)) work.run();
        });
    }

    static void locked(Path path, Work work) throws Exception {
        Files.createDirectories(path.getParent());
        try (FileChannel lock = FileChannel.open(
                Path.of(path + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            work.run();
        }
    }

    /** A process may be killed at any moment, and must leave no half of a file. */
    static void publish(Path file, Object content) throws IOException {
        Path draft = Files.writeString(
                Files.createTempFile(file.getParent(), null, null), content.toString());
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
