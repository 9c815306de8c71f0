package killgate;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What `mvn verify` would have Surefire and Failsafe run in one module. */
final class Surefire {
    private static final Pattern PLACEHOLDER = Pattern.compile("[$@]\\{([^}]*)}");
    private static final Pattern TESTNG_CLASS =
            Pattern.compile("<(class|package)\\s+name\\s*=\\s*[\"']([^\"']+)");

    private final Map<String, String> values;
    private final Map<String, String> user;
    private final List<String> classpath;

    Surefire(Map<String, String> values, Map<String, String> user, List<String> classpath) {
        this.values = values;
        this.user = user;
        this.classpath = classpath;
    }

    List<Json> tasksOf(Xml project, Path directory) throws IOException {
        List<Json> tasks = new ArrayList<>();
        for (boolean isUnit : List.of(true, false)) {
            Xml plugin = Maven.plugin(project, isUnit ? "surefire" : "failsafe");
            for (Xml execution : plugin.at("executions").children()) {
                Xml config = execution.at("configuration");
                String goal = isUnit ? "test" : "integration-test";
                boolean runs = execution.at("goals").items().contains(goal)
                        && !execution.at("phase").text().equals("none")
                        && !setting(config, "skipTests", "skipTests").equals("true")
                        && !setting(config, "skip", "maven.test.skip").equals("true")
                        && (isUnit || !setting(config, "skipITs", "skipITs").equals("true"));
                if (runs) tasks.add(taskOf(config, directory, isUnit));
            }
        }
        return tasks;
    }

    private Json taskOf(Xml config, Path directory, boolean isUnit) throws IOException {
        List<String> includes = config.at("includes").items();
        String named = setting(config, "test", isUnit ? "test" : "it.test");
        if (!named.isEmpty()) includes = List.of(named.split(","));
        List<String> suites = config.at("suiteXmlFiles").items();
        if (named.isEmpty() && !suites.isEmpty()) includes = classesIn(suites, directory);
        if (includes.isEmpty())
            includes = isUnit
                    ? List.of("Test*", "*Test", "*Tests", "*TestCase")
                    : List.of("IT*", "*IT", "*ITCase");
        List<String> excludes = named.isEmpty() ? config.at("excludes").items() : new ArrayList<>();
        for (String include : includes)
            if (include.startsWith("!")) excludes.add(include.substring(1));

        Map<String, String> properties = new HashMap<>(Map.of("basedir", directory.toString()));
        properties.putAll(config.at("systemProperties").dictionary());
        properties.putAll(config.at("systemPropertyVariables").dictionary());
        properties.values().removeIf(value -> PLACEHOLDER.matcher(value).matches());
        properties.putAll(user);
        Properties parameters = new Properties();
        parameters.load(new StringReader(
                config.at("properties").dictionary().getOrDefault("configurationParameters", "")));
        for (String name : parameters.stringPropertyNames())
            properties.put(name, parameters.getProperty(name).strip());

        List<String> jvmOptions = Options.words(PLACEHOLDER
                .matcher(setting(config, "argLine", "argLine"))
                .replaceAll(found -> Matcher.quoteReplacement(lateValue(found.group(1)))));
        jvmOptions.removeIf(option -> PLACEHOLDER.matcher(option).find());
        if (!setting(config, "enableAssertions", "enableAssertions").equals("false"))
            jvmOptions.add(0, "-ea");
        List<String> searched = new ArrayList<>(classpath);
        for (String extra : config.at("additionalClasspathElements").items())
            searched.add(directory.resolve(extra).toString());
        return Json.of(
                "module", directory.toString(),
                "directory",
                        directory.resolve(config.at("workingDirectory").text()).toString(),
                "tests", classpath.get(0),
                "classpath", searched,
                "jvmOptions", jvmOptions,
                "properties", properties,
                "environment", config.at("environmentVariables").dictionary(),
                "includes", classPatterns(includes),
                "excludes", classPatterns(excludes),
                "includeTags", tags(setting(config, "groups", "groups")),
                "excludeTags", tags(setting(config, "excludedGroups", "excludedGroups")));
    }

    /** What TestNG's suite files name, which takes the place of the includes. */
    private static List<String> classesIn(List<String> suites, Path directory) throws IOException {
        // With no include at all, the usual ones would count.
        List<String> classes = new ArrayList<>(List.of("%regex[]"));
        for (String suite : suites) {
            String text = Files.readString(directory.resolve(suite), StandardCharsets.ISO_8859_1);
            Matcher named = TESTNG_CLASS.matcher(text.replaceAll("(?s)<!--.*?-->", ""));
            while (named.find()) {
                boolean isPackage = named.group(1).equals("package");
                classes.add(named.group(2).replace(".*", ".**") + (isPackage ? ".*.java" : ""));
            }
        }
        return classes;
    }

    private String setting(Xml config, String name, String property) {
        return config.at(name).text().isEmpty()
                ? values.getOrDefault(property, "")
                : config.at(name).text();
    }

    /**
     * Maven fills these in only as the tests start. Most name the jar of an agent, such as
     * Mockito's.
     */
    private String lateValue(String name) {
        String[] artifact = name.split(":");
        String folder = name.equals("settings.localRepository")
                ? "/io/cucumber/"
                : "/" + name.replaceAll(":jar$", "").replaceAll("[.:]", "/") + "/";
        for (String jar : classpath) {
            if (jar.contains(folder))
                return artifact.length > 1 ? jar : jar.substring(0, jar.lastIndexOf(folder));
        }
        return values.getOrDefault(name, "${" + name + "}");
    }

    private static List<String> tags(String expressions) {
        return expressions.isBlank() ? List.of() : List.of(expressions.split(","));
    }

    /** Surefire takes `shop.*Test`, `*Test.java` and more for a pattern of class files. */
    private static List<String> classPatterns(List<String> patterns) {
        List<String> files = new ArrayList<>();
        for (String pattern : patterns) {
            String bare =
                    pattern.strip().replaceAll("#.*|\\.(java|class|\\*)$", "").replace('.', '/');
            if (!pattern.startsWith("!"))
                files.add(pattern.startsWith("%regex[") ? pattern : "**/" + bare + ".class");
        }
        return files;
    }
}
