package killgate;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Leads from what the JVM names, such as a class or an error, to the project's files. */
final class Origins {
    private static final Set<Class<?>> RAISED_BY_THE_JVM = Set.of(
            NullPointerException.class,
            ClassCastException.class,
            ArithmeticException.class,
            ArrayIndexOutOfBoundsException.class,
            ArrayStoreException.class,
            NegativeArraySizeException.class);

    private final Json launch;
    private Map<String, String> sources;

    Origins(Json launch) {
        this.launch = launch;
    }

    /** The path from the repository's root, or null for a class that is not the project's own. */
    String sourceOf(String className) {
        return sources().get(className.replace('.', '/') + ".class");
    }

    /** Generated classes count too. */
    boolean isOwn(String className) {
        return sources().containsKey(className.replace('.', '/') + ".class");
    }

    private synchronized Map<String, String> sources() {
        if (sources == null) {
            sources = new HashMap<>(launch.dictionary("kotlin"));
            for (String index : launch.texts("indexes")) {
                read(index).object("outputs").fields.forEach((file, output) -> {
                    sources.putIfAbsent(file, ((Json) output).text("source"));
                });
            }
        }
        return sources;
    }

    /** The line of an annotated method, given as `add(int,java.util.List<Item>)`. */
    long lineOf(String source, String signature) {
        String name = signature.replaceAll("\\(.*", "");
        if (source.endsWith(".kt"))
            return Kotlin.lineOf(Path.of(launch.text("root"), source), name);
        Json methods = read(launch.dictionary("outlines").get(source)).object("methods");
        return methods.number(Outline.erased(signature), methods.number(name, 1));
    }

    /** How an error came about, and the innermost file of the project that it passed through. */
    Json describe(Throwable error, boolean explain) {
        StackTraceElement[] frames = error.getStackTrace();
        String file = null;
        for (int i = 0; i < frames.length && file == null; i++)
            file = sourceOf(frames[i].getClassName());
        // Awaitility reports a condition that never came true as a time-out.
        boolean asserted = error instanceof AssertionError
                || error.getClass().getSimpleName().matches(".*Assert.*|ConditionTimeoutException");
        boolean raised = frames.length > 0
                && sourceOf(frames[0].getClassName()) != null
                && (!RAISED_BY_THE_JVM.contains(error.getClass())
                        || isMadeAt(file, frames[0], error))
                && !(error instanceof LinkageError || error instanceof VirtualMachineError);
        String message = explain ? messageOf(error) : "";
        return Json.of(
                "signal",
                asserted ? "assertion" : raised ? "raise" : "runtime",
                "file",
                file,
                "message",
                message.substring(0, Math.min(message.length(), 2000)));
    }

    /** Spring wraps the cause in several errors, of which the first is a page long. */
    private static String messageOf(Throwable error) {
        Throwable root = error;
        for (int depth = 0; depth < 20 && root.getCause() != null; depth++) root = root.getCause();
        String text = error.toString();
        return root == error ? text : text.substring(0, Math.min(text.length(), 150)) + "\n" + root;
    }

    /**
     * Tells `throw new ArithmeticException()` from a division by zero, by its line and the JVM's
     * own wording.
     */
    private boolean isMadeAt(String file, StackTraceElement frame, Throwable error) {
        String making = "new " + error.getClass().getSimpleName() + "(";
        try {
            String line = Files.readAllLines(Path.of(launch.text("root"), file))
                    .get(frame.getLineNumber() - 1);
            return line.contains(making)
                    && !String.valueOf(error.getMessage()).matches("Cannot .* is null|/ by zero");
        } catch (IOException | IndexOutOfBoundsException unreadable) {
            return false;
        }
    }

    private static Json read(String file) {
        try {
            return Json.read(Path.of(file));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
