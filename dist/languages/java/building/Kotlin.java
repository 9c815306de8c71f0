package killgate;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Kotlin is left to the project's own build. Its classes are kept with the model, and serve for
 * every mutant that changes only the body of a Java method.
 */
final class Kotlin {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^package\\s+([\\w.`]+)");

    private final Path root;
    private final List<Path> sources;
    private final List<Path> java;

    Kotlin(Path root, List<Path> files) {
        this.root = root;
        sources = only(files, ".*\\.kt");
        java = only(files, ".*(?<!/killgate/Killgate)\\.java");
    }

    private List<Path> only(List<Path> files, String pattern) {
        return files.stream()
                .filter(file -> file.toString().matches(pattern))
                .filter(file -> !root.relativize(file).toString().matches("build(Src|-logic)/.*"))
                .collect(Collectors.toList());
    }

    boolean isUsed() {
        return !sources.isEmpty();
    }

    /** All that its compiler reads. */
    List<Object> inputs() throws IOException {
        List<Object> parts = new ArrayList<>();
        if (!isUsed()) return parts;
        StringBuilder all = new StringBuilder();
        for (Path file : sources) all.append(root.relativize(file)).append(textOf(file));
        parts.add(all);
        for (Path file : java) {
            Json outline = new Source(root, file, StandardCharsets.UTF_8).outline;
            parts.add(outline.text("surface"));
            // The compiler copies a constant into the code that names it.
            outline.dictionary("constants").forEach((name, value) -> {
                if (all.indexOf(name) >= 0) parts.add(value);
            });
        }
        return parts;
    }

    /** Readies a copy for the build, and gives the files to remove after it. */
    List<Path> prepare(Path copy) throws IOException {
        List<Path> added = new ArrayList<>();
        if (!isUsed()) return added;
        for (Path file : java) {
            Path target = copy.resolve(root.relativize(file));
            if (!Files.exists(target)) continue;
            String text = Javac.withoutMutants(textOf(file));
            Files.writeString(target, text, StandardCharsets.ISO_8859_1);
        }
        // Maven shows a class path only to javac, which it does not call without a Java file.
        for (Path file : sources) {
            String name = "/" + root.relativize(file);
            for (String language : List.of("$2", "java")) {
                String folder = name.replaceAll("(/src/\\w+/)(\\w+)/.*", "$1" + language);
                Path empty = Path.of(copy + folder, "KillgateEmpty.java");
                if (!folder.equals(name) && !added.contains(empty)) added.add(empty);
            }
        }
        for (Path file : added) {
            Files.createDirectories(file.getParent());
            Files.createFile(file);
        }
        return added;
    }

    /** Gives the set the `kotlin` source of each class, and moves those to its `kotlinFolder`. */
    void keep(Json set, Path entry) throws IOException {
        Json classes = new Json();
        Path folder = entry.resolve("kotlin").resolve(Cache.hash(set.texts("outputs")));
        for (String output : isUsed() ? set.texts("outputs") : List.<String>of()) {
            for (Path file : Folders.files(Path.of(output))) {
                Path name = Path.of(output).relativize(file);
                Path source = name.toString().endsWith(".class") ? sourceOf(name, file) : null;
                if (source == null) continue;
                Folders.copy(file, folder.resolve(name));
                classes.put(name.toString(), root.relativize(source).toString());
            }
        }
        set.put("kotlin", classes).put("kotlinFolder", folder.toString());
    }

    /** A class names its own file first, and then those whose code was inlined. */
    private Path sourceOf(Path name, Path file) throws IOException {
        String bytes = textOf(file);
        String folder = name.getParent() == null ? "" : name.getParent().toString();
        List<Path> named = new ArrayList<>();
        for (Path source : sources) {
            if (!bytes.contains(entryFor(source))) continue;
            Matcher declared = PACKAGE.matcher(textOf(source));
            String own = declared.find() ? declared.group(1).replace("`", "") : "";
            if (own.replace('.', '/').equals(folder)) named.add(source);
        }
        return named.stream()
                .min(Comparator.comparing(source -> bytes.indexOf(entryFor(source))))
                .orElse(null);
    }

    /** A file's name as a class's table of constants has it, after its length. */
    private static String entryFor(Path source) {
        byte[] name = source.getFileName().toString().getBytes(StandardCharsets.UTF_8);
        return (char) name.length + new String(name, StandardCharsets.ISO_8859_1);
    }

    /** The line of a function, or 1. */
    static long lineOf(Path source, String function) {
        String text;
        try {
            text = new String(Files.readAllBytes(source), StandardCharsets.UTF_8);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        Matcher found = Pattern.compile("\\bfun\\s+`?" + Pattern.quote(function) + "`?\\s*\\(")
                .matcher(text);
        return found.find() ? text.substring(0, found.start() + 1).lines().count() : 1;
    }

    /** One character for each byte. */
    private static String textOf(Path file) throws IOException {
        return Files.readString(file, StandardCharsets.ISO_8859_1);
    }
}
