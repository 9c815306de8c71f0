package killgate;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A value as JSON. Looking at it must run none of the project's code, so only the JDK's own methods
 * are called.
 */
final class Shown {
    private static final int MOST_ITEMS = 200;
    private static final int MOST_CHARACTERS = 20_000;
    private static final Pattern ESCAPE = Pattern.compile("\\\\u(....)");
    static final int DEEPEST = 8;

    /** The parts that may still be opened. */
    private int left = 10 * MOST_ITEMS;

    private Shown() {}

    static String typeOf(Object value) {
        if (value == null) return "null";
        if (value instanceof Enum) return "scalar";
        if (value instanceof String || value instanceof Character || value instanceof byte[])
            return "text";
        if (value.getClass().isArray()) return "list";
        if (!isOfTheJdk(value.getClass())) return "object";
        if (value instanceof Boolean) return "boolean";
        if (value instanceof Number) return "number";
        boolean isTime = value instanceof TemporalAccessor || value instanceof TemporalAmount;
        if (isTime || value instanceof UUID) return "scalar";
        if (value instanceof List || value instanceof Set) return "list";
        return value instanceof Map ? "map" : "object";
    }

    static String textOf(Object value) {
        Object plain;
        try {
            plain = new Shown().plain(value, 0);
        } catch (RuntimeException | LinkageError unreadable) {
            // Another thread can change a list while it is read, and a field's class can be absent.
            plain = "<object>";
        }
        String text =
                ESCAPE.matcher(Json.write(plain, new StringBuilder())).replaceAll(Shown::readable);
        return text.substring(0, Math.min(text.length(), MOST_CHARACTERS));
    }

    /**
     * People read the text, and the host looks for secrets in it as JavaScript would spell them.
     */
    private static String readable(MatchResult escape) {
        char meant = (char) Integer.parseInt(escape.group(1), 16);
        int known = "\b\f\n\r\t\"\\".indexOf(meant);
        if (known >= 0) return Matcher.quoteReplacement("\\" + "bfnrt\"\\".charAt(known));
        return meant < ' ' ? "$0" : String.valueOf(meant);
    }

    /** Of a list, a set or an array. */
    static List<Object> itemsOf(Object value) {
        if (value instanceof Collection) return new ArrayList<>((Collection<?>) value);
        List<Object> items = new ArrayList<>();
        for (int i = 0; i < Array.getLength(value); i++) items.add(Array.get(value, i));
        return items;
    }

    private static boolean isOfTheJdk(Class<?> type) {
        return type.getName().startsWith("java.");
    }

    private Object plain(Object value, int depth) {
        if (left-- <= 0 || depth >= DEEPEST) return "<object>";
        if (value instanceof Enum) return ((Enum<?>) value).name();
        if (value instanceof byte[]) return new String((byte[]) value, StandardCharsets.UTF_8);
        if (value instanceof Optional) return plain(((Optional<?>) value).orElse(null), depth + 1);
        switch (typeOf(value)) {
            case "number":
                return Double.isFinite(((Number) value).doubleValue()) ? value : value.toString();
            case "list":
                return items(value, depth + 1);
            case "map":
                return entries((Map<?, ?>) value, depth + 1);
            case "object":
                return fields(value, depth + 1);
            default:
                return value;
        }
    }

    private List<Object> items(Object value, int depth) {
        List<Object> all = itemsOf(value);
        List<Object> shown = new ArrayList<>(all.subList(0, Math.min(all.size(), MOST_ITEMS)));
        shown.replaceAll(item -> plain(item, depth));
        // The order of `Set.of` differs from one process to the next.
        if (value instanceof Set) shown.sort(Comparator.comparing(String::valueOf));
        return shown;
    }

    private Map<String, Object> entries(Map<?, ?> value, int depth) {
        Map<String, Object> shown = new TreeMap<>();
        value.entrySet().stream()
                .limit(MOST_ITEMS)
                .forEach(one -> shown.put(
                        String.valueOf(plain(one.getKey(), depth)), plain(one.getValue(), depth)));
        return shown;
    }

    /**
     * Of a record or a bean. An exception, a proxy and a lambda have none that tell of a result.
     */
    private Object fields(Object value, int depth) {
        Class<?> own = value.getClass();
        Map<String, Object> shown = new TreeMap<>();
        boolean isMade = own.isSynthetic()
                || own.getName().matches(".*\\$(\\$|Proxy|Mockito|HibernateProxy).*");
        if (isMade || value instanceof Throwable) return "<object>";
        for (Class<?> type = own; !isOfTheJdk(type); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                boolean isState =
                        (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0;
                if (isState && !field.isSynthetic() && field.trySetAccessible())
                    shown.putIfAbsent(field.getName(), plain(read(field, value), depth));
            }
        }
        return shown.isEmpty() ? "<" + own.getSimpleName() + ">" : shown;
    }

    private static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException error) {
            throw new IllegalStateException(error);
        }
    }
}
