package killgate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A JSON object. The JDK reads no JSON, and a library of ours could clash with the project's. */
final class Json {
    final Map<String, Object> fields = new LinkedHashMap<>();

    static Json of(Object... namesAndValues) {
        Json json = new Json();
        for (int i = 0; i < namesAndValues.length; i += 2)
            json.put((String) namesAndValues[i], namesAndValues[i + 1]);
        return json;
    }

    static Json parse(String text) {
        return (Json) new Parser(text).value();
    }

    static Json read(Path file) throws IOException {
        return parse(Files.readString(file));
    }

    Json put(String name, Object value) {
        fields.put(name, value);
        return this;
    }

    String text(String name) {
        return (String) fields.get(name);
    }

    boolean flag(String name) {
        return Boolean.TRUE.equals(fields.get(name));
    }

    long number(String name, long absent) {
        return fields.get(name) == null ? absent : ((Number) fields.get(name)).longValue();
    }

    Json object(String name) {
        return (Json) fields.get(name);
    }

    List<String> texts(String name) {
        return list(name);
    }

    List<Json> objects(String name) {
        return list(name);
    }

    @SuppressWarnings("unchecked")
    <T> List<T> list(String name) {
        return (List<T>) fields.computeIfAbsent(name, absent -> new ArrayList<>());
    }

    /** The fields of an object whose values are all text. */
    Map<String, String> dictionary(String name) {
        Map<String, String> texts = new LinkedHashMap<>();
        if (object(name) != null)
            object(name).fields.forEach((key, value) -> texts.put(key, (String) value));
        return texts;
    }

    @Override
    public String toString() {
        return write(this, new StringBuilder()).toString();
    }

    static StringBuilder write(Object value, StringBuilder out) {
        if (value instanceof Json) return write(((Json) value).fields, out);
        if (value == null || value instanceof Number || value instanceof Boolean)
            return out.append(value);
        String separator = "";
        if (value instanceof Map) {
            out.append('{');
            for (Map.Entry<?, ?> field : ((Map<?, ?>) value).entrySet()) {
                write(
                        field.getValue(),
                        write(field.getKey().toString(), out.append(separator)).append(':'));
                separator = ",";
            }
            return out.append('}');
        }
        if (value instanceof Collection) {
            out.append('[');
            for (Object item : (Collection<?>) value) {
                write(item, out.append(separator));
                separator = ",";
            }
            return out.append(']');
        }
        out.append('"');
        for (char c : value.toString().toCharArray()) {
            if (c >= ' ' && c <= '~' && c != '"' && c != '\\') out.append(c);
            else out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
        }
        return out.append('"');
    }

    /** It reads only what our own programs wrote: no space between tokens, and no errors. */
    private static final class Parser {
        private final String text;
        private int at;

        Parser(String text) {
            this.text = text;
        }

        Object value() {
            if (take('"')) return string();
            if (take('{')) {
                Json json = new Json();
                for (; !take('}'); take(',')) {
                    String name = (String) value();
                    take(':');
                    json.put(name, value());
                }
                return json;
            }
            if (take('[')) {
                List<Object> items = new ArrayList<>();
                for (; !take(']'); take(',')) items.add(value());
                return items;
            }
            int start = at;
            while (",]}".indexOf(text.charAt(at)) < 0) at++;
            String word = text.substring(start, at);
            if (word.equals("null")) return null;
            return word.equals("true") || word.equals("false")
                    ? (Object) word.equals("true")
                    : Double.valueOf(word);
        }

        private String string() {
            StringBuilder out = new StringBuilder();
            while (!take('"')) {
                if (!take('\\')) out.append(text.charAt(at++));
                else if (take('u')) out.append((char) Integer.parseInt(text, at, at += 4, 16));
                else out.append("\b\f\n\r\t\"\\/".charAt("bfnrt\"\\/".indexOf(text.charAt(at++))));
            }
            return out.toString();
        }

        private boolean take(char c) {
            if (text.charAt(at) != c) return false;
            at++;
            return true;
        }
    }
}
