package killgate;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;

/** Descriptors 3 and 4, on which the host listens and asks. */
final class Channel {
    /**
     * They may be sockets, which cannot be opened by a path, and Java has no other way to a
     * descriptor's number.
     */
    static final String JVM_OPTION = "--add-opens=java.base/java.io=ALL-UNNAMED";

    private static final FileOutputStream REPLIES = new FileOutputStream(descriptor(3));
    private static final FileInputStream REQUESTS = new FileInputStream(descriptor(4));

    private Channel() {}

    static void send(String type, Object... fields) {
        send(type, Json.of(fields));
    }

    static synchronized void send(String type, Json reply) {
        try {
            REPLIES.write((reply.put("type", type) + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /**
     * The host sends a request only once the last is done, so a line never ends in the middle of a
     * read.
     */
    static Json receive() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        byte[] buffer = new byte[8192];
        for (int count = REQUESTS.read(buffer); count > 0; count = REQUESTS.read(buffer)) {
            line.write(buffer, 0, count);
            if (buffer[count - 1] == '\n') return Json.parse(line.toString(StandardCharsets.UTF_8));
        }
        Runtime.getRuntime().halt(1);
        return null;
    }

    private static FileDescriptor descriptor(int number) {
        try {
            FileDescriptor descriptor = new FileDescriptor();
            Field field = FileDescriptor.class.getDeclaredField("fd");
            field.setAccessible(true);
            field.setInt(descriptor, number);
            return descriptor;
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }
}
