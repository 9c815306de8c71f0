package killgate;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** Compiles each version of the class M as the probe would, and prints what it gives with each mutant switched on. */
public final class Driver {
    private static int turns;

    private Driver() {}

    /** A written mutant has no loop guard, so the sample brings its own. */
    public static int turn(int value) {
        if (++turns > 1000) throw new IllegalStateException();
        return value;
    }

    public static void main(String[] arguments) throws Exception {
        System.setProperty(Killgate.PROBE_PROPERTY, "true");
        Json results = new Json();
        for (Json version : Json.read(Path.of(arguments[0])).objects("versions")) {
            Path folder = Path.of(version.text("name")).toAbsolutePath();
            Path classes = folder.resolve("classes");
            Json refused = new Json();
            String error = null;
            try {
                Source source = new Source(folder, folder.resolve("M.java"), StandardCharsets.UTF_8);
                Javac.compile(List.of(source), List.of("-proc:none"), classes, refused);
            } catch (Refusal refusal) {
                error = "does not compile";
                System.err.println(version.text("name") + ": " + refusal.getMessage());
            }
            for (Number mutant : version.<Number>list("mutants")) {
                if (refused.list("M.java").contains(mutant.intValue()))
                    results.list(version.text("name")).add("does not compile");
                else results.list(version.text("name")).add(error != null ? error : run(classes, mutant.intValue()));
            }
        }
        System.out.println(results);
    }

    private static String run(Path classes, int mutant) throws Exception {
        Killgate.active = mutant;
        turns = 0;
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            return String.valueOf(
                    ((Supplier<?>) loader.loadClass("M").getConstructor().newInstance()).get());
        } catch (Throwable error) {
            return error.getClass().getName();
        }
    }
}
