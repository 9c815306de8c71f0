package killgate;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The files that the build tool has put on the class path beside a source set's classes. */
final class Resources {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{|@[\\w.-]+@");

    private Resources() {}

    /**
     * Gives the set its `copies` and `origins`, by their names on the class path. What the tool
     * copied as it was is read from the project from now on. What it filtered or made is kept in
     * the cache's `entry`.
     */
    static void note(Json set, Path entry) throws IOException {
        Json copies = new Json();
        Json origins = new Json();
        for (String output : set.texts("outputs")) {
            for (Path file : Folders.files(Path.of(output))) {
                String name = Path.of(output).relativize(file).toString();
                Path origin = originOf(name, set);
                if (name.isEmpty() || origin == null && name.endsWith(".class")) continue;
                if (origin != null) origins.put(name, origin.toString());
                if (origin != null
                        && Arrays.equals(Files.readAllBytes(origin), Files.readAllBytes(file))) {
                    copies.put(name, origin.toString());
                    continue;
                }
                Path kept = entry.resolve(origin == null ? "generated" : "filtered")
                        .resolve(Cache.hash(file));
                Folders.copy(file, kept);
                copies.put(name, kept.toString());
            }
        }
        set.put("copies", copies).put("origins", origins);
    }

    private static Path originOf(String name, Json set) {
        for (Json folder : set.objects("resources")) {
            Path inside = Path.of("/", folder.text("target")).relativize(Path.of("/", name));
            Path file = Path.of(folder.text("directory")).resolve(inside);
            if (!inside.startsWith("..") && Files.isRegularFile(file)) return file;
        }
        return null;
    }

    /**
     * Changes when the tool must be asked again. A feature with nothing to fill in may say what it
     * likes.
     */
    static String stampOf(Json model) throws IOException {
        List<Object> parts = new ArrayList<>();
        for (Json set : model.objects("sets")) {
            Set<String> copied = new HashSet<>(set.dictionary("copies").values());
            for (Json resource : set.objects("resources")) {
                Path folder = Path.of(resource.text("directory"));
                for (Path file : Folders.files(folder, Resolver::isOutput)) {
                    if (!Files.isRegularFile(file)) continue;
                    byte[] bytes = Files.readAllBytes(file);
                    String text = new String(bytes, StandardCharsets.ISO_8859_1);
                    // A page's script differs in each build, and is seldom filtered.
                    boolean isFree = file.toString().endsWith(".java")
                            || file.toString().endsWith(".js") && copied.contains(file.toString())
                            || file.toString().endsWith(".feature")
                                    && !PLACEHOLDER.matcher(text).find();
                    parts.addAll(List.of(folder.relativize(file), isFree ? "" : bytes));
                }
            }
        }
        return Cache.hash(parts.toArray());
    }
}
