package killgate;

import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.eventspy.EventSpy;

/**
 * Runs inside Maven, and writes each project's effective POM as the build ends. The plugin that
 * does the same would have to be downloaded. Maven's classes are not at hand when this is compiled,
 * so they are called by name.
 */
public final class MavenSpy implements EventSpy {
    @Override
    public void init(Context context) {}

    @Override
    public void onEvent(Object event) throws Exception {
        if (!event.getClass().getName().endsWith("MavenExecutionResult")) return;
        List<?> projects = (List<?>) call(event, "getTopologicallySortedProjects");
        for (int number = 0; number < projects.size(); number++) {
            Object model = call(projects.get(number), "getModel");
            ClassLoader maven = model.getClass().getClassLoader();
            Class<?> writer = maven.loadClass("org.apache.maven.model.io.xpp3.MavenXpp3Writer");
            Path file = Path.of(System.getenv("KILLGATE_POMS"), number + ".xml");
            try (Writer out = Files.newBufferedWriter(file)) {
                model.getClass().getMethod("setModelEncoding", String.class).invoke(model, "UTF-8");
                Class<?> modelType = maven.loadClass("org.apache.maven.model.Model");
                writer.getMethod("write", Writer.class, modelType)
                        .invoke(writer.getConstructor().newInstance(), out, model);
            }
        }
    }

    @Override
    public void close() {}

    private static Object call(Object owner, String name) throws ReflectiveOperationException {
        return owner.getClass().getMethod(name).invoke(owner);
    }
}
