package killgate;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** The JDK's compiler, in this process. */
final class Javac {
    static final Path PROGRAM = Path.of(System.getProperty("java.home"), "bin", "javac");

    /** One mutant's copy behind the switch. */
    private static final Pattern COPY =
            Pattern.compile("/\\*<killgate (\\d+)\\*/.*?/\\*killgate>\\*/", Pattern.DOTALL);

    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FOR_PARSING =
            COMPILER.getStandardFileManager(null, null, null);
    private static final int ERRORS_SHOWN = 3;

    private Javac() {}

    static String withoutMutants(String text) {
        return COPY.matcher(text).replaceAll("");
    }

    static JavacTask parser(Source source) {
        return (JavacTask) COMPILER.getTask(
                Writer.nullWriter(),
                FOR_PARSING,
                ignored -> {},
                List.of("-proc:none"),
                null,
                List.of(new Input(source)));
    }

    /**
     * Gives each file that was written, with its source if it has one. A mutant whose copy does not
     * compile is left out, and its number is added to `refused` under its source's name.
     */
    static Map<String, String> compile(
            List<Source> sources, List<String> options, Path folder, Json refused)
            throws IOException {
        List<Input> inputs = new ArrayList<>();
        for (Source source : sources) inputs.add(new Input(source));
        List<String> all = new ArrayList<>(options);
        all.addAll(List.of(
                "-d", folder.toString(), "-g", "-nowarn", "-implicit:none", "-Xmaxerrs", "100000"));
        while (true) {
            Folders.remove(folder);
            Files.createDirectories(folder);
            DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
            try (Outputs outputs = new Outputs(folder)) {
                if (COMPILER.getTask(null, outputs, diagnostics, all, null, inputs)
                        .call()) return outputs.written();
            }
            List<Diagnostic<? extends JavaFileObject>> errors =
                    new ArrayList<>(diagnostics.getDiagnostics());
            errors.removeIf(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.ERROR);
            boolean changed = false;
            for (Input input : inputs) changed |= input.leaveOut(errors, refused);
            if (!changed) throw new Refusal(describe(errors));
        }
    }

    private static String describe(List<Diagnostic<? extends JavaFileObject>> errors) {
        StringJoiner lines = new StringJoiner("\n");
        int shown = Math.min(errors.size(), ERRORS_SHOWN);
        for (Diagnostic<? extends JavaFileObject> error : errors.subList(0, shown)) {
            String place = error.getSource() == null
                    ? ""
                    : error.getSource().getName() + ":" + error.getLineNumber() + ": ";
            lines.add(place + error.getMessage(Locale.ROOT));
        }
        return lines.toString();
    }

    private static final class Input extends SimpleJavaFileObject {
        final Source source;
        String text;

        Input(Source source) {
            super(source.file.toUri(), Kind.SOURCE);
            this.source = source;
            text = source.text;
        }

        @Override
        public String getName() {
            return source.name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        boolean leaveOut(List<Diagnostic<? extends JavaFileObject>> errors, Json refused) {
            List<Long> positions = new ArrayList<>();
            for (Diagnostic<? extends JavaFileObject> error : errors) {
                if (error.getSource() != null && error.getSource().toUri().equals(uri))
                    positions.add(error.getPosition());
            }
            String before = text;
            text = COPY.matcher(text).replaceAll(copy -> {
                if (positions.stream().noneMatch(at -> copy.start() <= at && at < copy.end())) {
                    return Matcher.quoteReplacement(copy.group());
                }
                refused.list(source.name).add(Integer.valueOf(copy.group(1)));
                return "";
            });
            return !text.equals(before);
        }
    }

    private static final class Outputs extends ForwardingJavaFileManager<JavaFileManager> {
        final Path folder;
        final Map<String, String> sources = new HashMap<>();

        Outputs(Path folder) {
            super(COMPILER.getStandardFileManager(null, null, null));
            this.folder = folder;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling)
                throws IOException {
            // Generated sources lie outside the project, and have absolute names.
            if (sibling != null && !sibling.getName().startsWith("/")) {
                sources.put(name.replace('.', '/') + kind.extension, sibling.getName());
            }
            return super.getJavaFileForOutput(location, name, kind, null);
        }

        Map<String, String> written() throws IOException {
            Map<String, String> written = new HashMap<>();
            for (Path file : Folders.files(folder)) {
                String name = folder.relativize(file).toString();
                written.put(name, sources.get(name));
            }
            return written;
        }
    }
}
