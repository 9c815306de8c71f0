package killgate;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Runs a build tool: the project's wrapper if it has one that works, and otherwise the program on
 * the PATH.
 */
final class Tool {
    private final String name;
    private final Path folder;
    private final Map<String, String> variables;
    private String output;

    private Tool(String name, Path folder, Map<String, String> variables) {
        this.name = name;
        this.folder = folder;
        this.variables = variables;
    }

    static void run(
            String name,
            Path root,
            Path folder,
            List<String> arguments,
            Map<String, String> variables)
            throws Exception {
        Tool tool = new Tool(name, folder, variables);
        if (tool.succeeds(root, arguments)) return;
        // Both tools end with advice on their own flags.
        String cause = tool.output
                .replaceAll("\u001b\\[\\d*m", "")
                .split("-> \\[Help 1]|\\* Try:")[0]
                .strip();
        throw new Refusal(name + " could not say how the project is built:\n"
                + cause.replace(root + "/", ""));
    }

    private boolean succeeds(Path root, List<String> arguments) throws Exception {
        List<String> wrapper = wrapperBelow(root);
        if (wrapper == null && !isOnPath()) {
            throw new Refusal(
                    "The project has no " + name + "w, and the PATH has no " + name + ".", true);
        }
        // A job that never called the wrapper has not downloaded what it wraps.
        boolean usesWrapper =
                wrapper != null && (!isOnPath() || execute(wrapper, List.of("--version")));
        return execute(usesWrapper ? wrapper : List.of(name), arguments);
    }

    private boolean execute(List<String> program, List<String> arguments) throws Exception {
        List<String> command = new ArrayList<>(program);
        command.addAll(arguments);
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().putAll(variables);
        Process process = builder.start();
        process.getOutputStream().close();
        output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return process.waitFor() == 0;
    }

    private List<String> wrapperBelow(Path root) {
        for (Path above = folder; above.startsWith(root); above = above.getParent()) {
            if (Files.exists(above.resolve(name + "w")))
                return List.of("sh", above.resolve(name + "w").toString());
        }
        return null;
    }

    private boolean isOnPath() {
        for (String programs : System.getenv("PATH").split(":")) {
            if (Files.isExecutable(Path.of(programs, name))) return true;
        }
        return false;
    }
}
