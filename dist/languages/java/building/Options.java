package killgate;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The options that a build tool gives the compiler. */
final class Options {
    private static final String WITH_VALUE =
            "--release|--?source|--?target|-encoding|-processor|--add-(exports|modules)";
    private static final String ALONE =
            "-parameters|--enable-preview|-proc:.*|-A.+|(" + WITH_VALUE + ")=.*";

    private Options() {}

    /**
     * Those that decide what the code means. Warnings and linters would refuse instrumented code.
     */
    static List<String> kept(List<String> options) {
        List<String> kept = new ArrayList<>();
        for (int i = 0; i < options.size(); i++) {
            if (options.get(i).matches(WITH_VALUE)) kept.addAll(options.subList(i, ++i + 1));
            else if (options.get(i).matches(ALONE)) kept.add(options.get(i));
        }
        return kept;
    }

    /** The entries of a path, such as that of `-classpath`. */
    static List<String> path(List<String> options, String... names) {
        List<String> entries = new ArrayList<>();
        for (String name : names) {
            if (options.contains(name))
                entries.addAll(List.of(options.get(options.indexOf(name) + 1).split(":")));
        }
        entries.removeIf(String::isEmpty);
        return entries;
    }

    /** Splits at spaces outside quotes. */
    static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        Matcher word = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|[^\\s\"']+)+").matcher(line);
        while (word.find()) words.add(word.group().replaceAll("\"([^\"]*)\"|'([^']*)'", "$1$2"));
        return words;
    }
}
