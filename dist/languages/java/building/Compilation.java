package killgate;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Compiles a source set, or finds it in the cache. Two states with the same surfaces are of one
 * family, and there only the files that differ are compiled: one for most mutants, and none of the
 * tests.
 *
 * <p>An entry's index has the `keys` of its sources, the mutants that were `refused`, and its
 * `outputs`, each with its `source` and the `folder` that holds it.
 */
final class Compilation {
    private static final int BASES_TRIED = 8;
    private static final String WHOLE = ".whole";

    private Compilation() {}

    /** Gives the index. `context` stands for all else that the compiler reads. */
    static Path of(
            List<Source> sources,
            Map<String, String> constants,
            Object context,
            List<String> options,
            List<String> classpath)
            throws Exception {
        Map<String, String> keys = new TreeMap<>();
        for (Source source : sources) keys.put(source.name, source.key(constants));
        Path family = Cache.place("classes", context, surfaceOf(sources));
        Path entry = family.resolve(Cache.hash(keys));
        Path index = entry.resolve("index.json");
        Cache.make(index, () -> {
            Json base = nearest(family, keys);
            List<Source> changed = new ArrayList<>(sources);
            if (base != null)
                changed.removeIf(source ->
                        keys.get(source.name).equals(base.object("keys").text(source.name)));
            boolean isWhole = changed.size() == sources.size();
            Json made = isWhole
                    ? Json.of("outputs", new Json(), "refused", new Json())
                    : without(changed, base);
            List<String> searched = new ArrayList<>(classpath);
            if (!isWhole) searched.add(0, base.text("folder"));
            List<String> all = new ArrayList<>(options);
            all.addAll(List.of("-classpath", String.join(":", searched), "-sourcepath", ""));

            Path folder = entry.resolve("classes");
            Javac.compile(changed, all, folder, made.object("refused")).forEach((file, source) -> {
                // What a processor gathers from all sources, such as a list of services, is
                // complete only in the base.
                if (file.endsWith(".class") || made.object("outputs").object(file) == null) {
                    made.object("outputs")
                            .put(file, Json.of("source", source, "folder", folder.toString()));
                }
            });
            Cache.publish(index, made.put("keys", keys).put("folder", folder.toString()));
            if (isWhole) Cache.publish(Path.of(entry + WHOLE), index);
            Archive.trained();
        });
        return index;
    }

    static String surfaceOf(List<Source> sources) {
        Map<String, String> surfaces = new TreeMap<>();
        for (Source source : sources) surfaces.put(source.name, source.outline.text("surface"));
        return Cache.hash(surfaces);
    }

    private static Json nearest(Path family, Map<String, String> keys) throws Exception {
        File[] marks = family.toFile().listFiles((folder, name) -> name.endsWith(WHOLE));
        Arrays.sort(marks, Comparator.comparing(File::lastModified).reversed());
        Json best = null;
        long most = 0;
        for (File mark : Arrays.copyOf(marks, Math.min(marks.length, BASES_TRIED))) {
            Json base = Json.read(Path.of(Files.readString(mark.toPath())));
            long same = base.dictionary("keys").entrySet().stream()
                    .filter(keys.entrySet()::contains)
                    .count();
            if (same > most) best = base;
            most = Math.max(most, same);
        }
        return best;
    }

    private static Json without(List<Source> changed, Json base) {
        for (Source source : changed) {
            base.object("outputs")
                    .fields
                    .values()
                    .removeIf(output -> source.name.equals(((Json) output).text("source")));
            base.object("refused").fields.remove(source.name);
        }
        return base;
    }
}
