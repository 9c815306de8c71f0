package killgate;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files that a source set puts on the class path beside its classes. */
final class Resources {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([\\w.-]+)}|@([\\w.-]+)@");

    /** By their path on the class path. */
    final Map<String, Path> files = new HashMap<>();

    private final Set<String> filtered = new HashSet<>();
    private final Json model;

    Resources(Json model) throws IOException {
        this.model = model;
        for (Json resource : model.objects("resources")) {
            Path folder = Path.of(resource.text("directory"));
            for (Path file : Folders.files(folder)) {
                String name = folder.relativize(file).toString();
                if (!Files.isRegularFile(file)) continue;
                if (!Folders.isChosen(name, resource.texts("includes"), resource.texts("excludes"))) continue;
                String target =
                        Path.of(resource.text("target"), name).normalize().toString();
                if (target.startsWith("/") || target.startsWith("../")) continue;
                if (files.putIfAbsent(target, file) == null && resource.flag("filtering")) filtered.add(target);
            }
        }
    }

    Map<String, byte[]> contents() throws IOException {
        Map<String, byte[]> contents = new HashMap<>();
        for (Map.Entry<String, Path> file : files.entrySet()) {
            byte[] bytes = Files.readAllBytes(file.getValue());
            contents.put(file.getKey(), filtered.contains(file.getKey()) ? filter(bytes) : bytes);
        }
        return contents;
    }

    /** Latin-1 keeps every other byte as it is, whatever the file's encoding. */
    private byte[] filter(byte[] bytes) {
        Json values = model.object("values");
        return PLACEHOLDER
                .matcher(new String(bytes, StandardCharsets.ISO_8859_1))
                .replaceAll(found -> {
                    boolean isOff = found.group(1) != null && model.flag("atSignsOnly");
                    String value = isOff ? null : values.text(found.group(found.group(1) == null ? 2 : 1));
                    if (value == null) return Matcher.quoteReplacement(found.group());
                    return Matcher.quoteReplacement(
                            new String(value.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1));
                })
                .getBytes(StandardCharsets.ISO_8859_1);
    }
}
