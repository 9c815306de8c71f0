package killgate;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The main code or the tests of one module, compiled and laid out with their resources as the build
 * tool would.
 */
final class SourceSet {
    final Json model;
    final List<Source> sources = new ArrayList<>();
    /** Stands in for the build tool's output folder. */
    final Path folder;

    /** Null without sources. */
    Path index;

    Json compiled = Json.of("outputs", new Json(), "refused", new Json());

    SourceSet(Json model, Path root, Path folder) throws IOException {
        this.model = model;
        this.folder = folder;
        List<String> options = model.texts("options");
        int named = options.indexOf("-encoding");
        Charset charset = Charset.forName(named < 0 ? "UTF-8" : options.get(named + 1));
        Set<Path> files = new LinkedHashSet<>();
        for (String sourceRoot : model.texts("roots"))
            files.addAll(Folders.files(Path.of(sourceRoot)));
        for (Path file : files) {
            // Everything runs on the class path, where a module's descriptor means nothing.
            boolean isLeftOut = file.endsWith("module-info.java")
                    || file.endsWith("killgate/Killgate.java")
                    || model.texts("leftOut").contains(file.toString());
            if (file.toString().endsWith(".java") && !isLeftOut)
                sources.add(new Source(root, file, charset));
        }
    }

    void build(Project project) throws Exception {
        Map<String, String> constants = new HashMap<>();
        List<Object> context = new ArrayList<>();
        List<String> options = Options.kept(model.texts("options"));
        context.add(options.toString().replace(project.root.toString(), ""));
        for (String entry : model.texts("classpath")) {
            SourceSet upstream = project.built(entry);
            context.add(
                    upstream == null
                            ? project.stampOf(entry)
                            : Compilation.surfaceOf(upstream.sources));
            if (upstream != null) upstream.addConstantsTo(constants);
        }
        for (String entry : model.texts("processors")) {
            SourceSet processor = project.built(entry);
            context.add(processor == null ? project.stampOf(entry) : processor.index);
        }
        context.add(project.processorSettings());
        boolean hasKotlin = !model.dictionary("kotlin").isEmpty();
        if (hasKotlin) context.add(model.text("kotlinFolder"));
        addConstantsTo(constants);
        if (!model.texts("processors").isEmpty()) {
            options.addAll(List.of(
                    "-processorpath",
                    String.join(":", project.located(model.texts("processors")))));
        }
        if (!sources.isEmpty()) {
            List<String> classpath = project.located(model.texts("classpath"));
            classpath.add(Project.OWN_JAR);
            if (hasKotlin) classpath.add(model.text("kotlinFolder"));
            index = Compilation.of(sources, constants, context, options, classpath);
            compiled = Json.read(index);
        }
        layOut();
    }

    boolean mentions(String text) {
        return sources.stream().anyMatch(source -> source.text.contains(text));
    }

    private void addConstantsTo(Map<String, String> constants) {
        for (Source source : sources) {
            source.outline
                    .dictionary("constants")
                    .forEach((name, value) -> constants.merge(name, value, String::concat));
        }
    }

    /**
     * Another process may be running from the folder, so a file that is right already is left
     * alone.
     */
    private void layOut() throws IOException {
        Map<String, byte[]> wanted = new HashMap<>();
        for (Map.Entry<String, String> copy : model.dictionary("copies").entrySet())
            wanted.put(copy.getKey(), Files.readAllBytes(Path.of(copy.getValue())));
        for (Map.Entry<String, Object> output :
                compiled.object("outputs").fields.entrySet()) {
            wanted.put(
                    output.getKey(),
                    Files.readAllBytes(
                            Path.of(((Json) output.getValue()).text("folder"), output.getKey())));
        }
        for (String name : model.dictionary("kotlin").keySet())
            wanted.put(name, Files.readAllBytes(Path.of(model.text("kotlinFolder"), name)));
        // For a child process whose class path names only this folder.
        if (mentions(Killgate.class.getName())) {
            for (String name : List.of("Killgate.class", "Killgate$Watcher.class"))
                wanted.putIfAbsent(
                        "killgate/" + name,
                        Killgate.class.getResourceAsStream(name).readAllBytes());
        }
        for (Path file : Folders.files(Files.createDirectories(folder))) {
            String name = folder.relativize(file).toString();
            if (Arrays.equals(wanted.get(name), Files.readAllBytes(file))) wanted.remove(name);
            else Files.delete(file);
        }
        for (Map.Entry<String, byte[]> file : wanted.entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
    }
}
