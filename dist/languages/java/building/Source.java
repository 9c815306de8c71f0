package killgate;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.TreeMap;

/** One file to compile. */
final class Source {
    final Path file;
    /** From the repository's root, so that every copy of the project gives the same. */
    final String name;

    final String text;
    final Path outlineFile;
    final Json outline;

    Source(Path root, Path file, Charset charset) throws IOException {
        this.file = file;
        name = file.startsWith(root) ? root.relativize(file).toString() : file.toString();
        String read = new String(Files.readAllBytes(file), charset);
        text = read.startsWith("\uFEFF") ? read.substring(1) : read;
        outlineFile = Cache.place("outlines", text);
        if (!Files.exists(outlineFile)) Cache.publish(outlineFile, Outline.of(this));
        outline = Json.read(outlineFile);
    }

    /**
     * Covers its text, and the values of the constants that it may name, which the compiler copies
     * into it.
     */
    String key(Map<String, String> constants) {
        Map<String, String> named = new TreeMap<>();
        Deque<String> texts = new ArrayDeque<>();
        if (!constants.isEmpty()) texts.add(text);
        while (!texts.isEmpty()) {
            String code = texts.remove();
            for (int start = 0, end = 0; start < code.length(); start = ++end) {
                while (end < code.length() && Character.isJavaIdentifierPart(code.charAt(end)))
                    end++;
                String word = code.substring(start, end);
                String value = constants.get(word);
                if (value != null && named.put(word, value) == null) texts.add(value);
            }
        }
        return named.isEmpty()
                ? outlineFile.getFileName().toString()
                : Cache.hash(outlineFile.getFileName(), named);
    }
}
