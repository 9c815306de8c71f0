package killgate;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Runs a build tool: the project's wrapper if it has one, and otherwise the program on the PATH.
 */
final class Tool {
    private Tool() {}

    static void run(
            String name,
            Path root,
            Path folder,
            List<String> arguments,
            Map<String, String> variables)
            throws Exception {
        List<String> command = new ArrayList<>(wordsFor(name, root, folder));
        command.addAll(arguments);
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().putAll(variables);
        Process process = builder.start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() == 0) return;
        // Both tools end with advice on their own flags.
        String cause = output.replaceAll("\u001b\\[\\d*m", "")
                .split("-> \\[Help 1]|\\* Try:")[0]
                .strip();
        throw new Refusal(name + " could not say how the project is built:\n"
                + cause.replace(root + "/", ""));
    }

    private static List<String> wordsFor(String name, Path root, Path folder) {
        for (Path above = folder; above.startsWith(root); above = above.getParent()) {
            if (Files.exists(above.resolve(name + "w")))
                return List.of("sh", above.resolve(name + "w").toString());
        }
        for (String programs : System.getenv("PATH").split(":")) {
            if (Files.isExecutable(Path.of(programs, name))) return List.of(name);
        }
        throw new Refusal(
                "The project has no " + name + "w, and the PATH has no " + name + ".", true);
    }
}
