package killgate;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Gathers what our init script writes of each project. */
final class Gradle {
    private Gradle() {}

    static boolean hasBuild(Path folder) {
        return has(folder, "build") || has(folder, "settings");
    }

    static Json modelOf(Path root, Path module, List<String> given, Path scratch) throws Exception {
        Path top = module;
        while (top.startsWith(root) && !has(top, "settings")) top = top.getParent();
        Path parts = Files.createDirectory(scratch.resolve("parts"));
        List<String> arguments = new ArrayList<>(
                List.of("--quiet", "--no-daemon", "--console=plain", "killgateModel"));
        arguments.addAll(List.of(
                "--init-script", Project.RUNTIME.resolve("killgate.gradle").toString()));
        arguments.addAll(
                List.of("-Dorg.gradle.configuration-cache=false", "-Dorg.gradle.caching=false"));
        if (System.getenv("KILLGATE_OFFLINE") != null) arguments.add("--offline");
        arguments.addAll(given);
        Tool.run(
                "gradle",
                root,
                top.startsWith(root) ? top : module,
                arguments,
                Map.of("KILLGATE_PARTS", parts.toString()));

        Json model = new Json();
        for (Path file : Folders.files(parts)) {
            Json part = Json.read(file);
            for (String list : List.of("sets", "tasks"))
                model.objects(list).addAll(part.objects(list));
        }
        return model;
    }

    private static boolean has(Path folder, String script) {
        return Files.exists(folder.resolve(script + ".gradle"))
                || Files.exists(folder.resolve(script + ".gradle.kts"));
    }
}
