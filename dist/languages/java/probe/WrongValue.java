package killgate;

import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * Makes another value of the same type, or throws if none is sure to fit where the first one did.
 */
final class WrongValue {
    private final String variant;
    private final boolean isMore;

    private WrongValue(String variant) {
        this.variant = variant;
        isMore = variant.equals("more");
    }

    static Object of(Object value, String variant) {
        return new WrongValue(variant).other(value, 0);
    }

    private Object other(Object value, int depth) {
        switch (depth > Shown.DEEPEST ? "object" : Shown.typeOf(value)) {
            case "null":
                return null;
            case "boolean":
                return !(Boolean) value;
            case "number":
                return number((Number) value);
            case "text":
                return text(value);
            case "scalar":
                return scalar(value);
            case "list":
                return list(value, depth + 1);
            case "map":
                return map((Map<?, ?>) value, depth + 1);
            default:
                throw new IllegalArgumentException();
        }
    }

    private Object number(Number value) {
        boolean isWhole =
                !(value instanceof Double || value instanceof Float || value instanceof BigDecimal);
        BigDecimal other = moved(new BigDecimal(value.toString()), isWhole);
        if (value instanceof Integer) return other.intValueExact();
        if (value instanceof Long) return other.longValueExact();
        if (value instanceof Short) return other.shortValueExact();
        if (value instanceof Byte) return other.byteValueExact();
        if (value instanceof Double) return other.doubleValue();
        if (value instanceof Float) return other.floatValue();
        if (value instanceof BigInteger) return other.toBigInteger();
        if (value instanceof BigDecimal) return other;
        throw new IllegalArgumentException();
    }

    private BigDecimal moved(BigDecimal number, boolean isWhole) {
        BigDecimal far = number.abs().multiply(BigDecimal.valueOf(9)).add(BigDecimal.valueOf(7));
        if (variant.equals("far-up")) return number.add(far);
        if (variant.equals("down")) return number.subtract(BigDecimal.ONE);
        if (!variant.equals("far-down")) return number.add(BigDecimal.ONE);
        // Zero would fail a mere test for a value, so a positive number stays positive.
        if (number.signum() > 0) return isWhole ? BigDecimal.ONE : number.movePointLeft(3);
        return number.subtract(far);
    }

    private Object text(Object value) {
        if (value instanceof Character) return value.equals('x') ? 'y' : 'x';
        boolean isBytes = value instanceof byte[];
        String text =
                isBytes ? new String((byte[]) value, StandardCharsets.ISO_8859_1) : (String) value;
        String other = isMore ? text + "x" : "x".repeat(text.length() == 7 ? 8 : 7);
        return isBytes ? other.getBytes(StandardCharsets.ISO_8859_1) : other;
    }

    private static Object scalar(Object value) {
        if (value instanceof Enum) {
            Object[] all = ((Enum<?>) value).getDeclaringClass().getEnumConstants();
            return all[(((Enum<?>) value).ordinal() + 1) % all.length];
        }
        if (value instanceof UUID) return new UUID(((UUID) value).getMostSignificantBits() + 1, 7);
        if (value instanceof Duration) return ((Duration) value).plusDays(1);
        return ((Temporal) value).plus(1, ChronoUnit.DAYS);
    }

    private Object list(Object value, int depth) {
        List<Object> items = Shown.itemsOf(value);
        if (items.isEmpty()) items.add("x");
        else if (!isMore) items.replaceAll(item -> other(item, depth));
        // An item of the same class suits the list's type, but a set would not take it twice.
        else items.add(value instanceof Set ? other(items.get(0), depth) : items.get(0));
        if (value instanceof Collection) {
            Collection<Object> other = emptyLike(
                    value, value instanceof Set ? new LinkedHashSet<>() : new ArrayList<>());
            other.addAll(items);
            return other;
        }
        Object other = Array.newInstance(value.getClass().getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) Array.set(other, i, items.get(i));
        return other;
    }

    private Object map(Map<?, ?> value, int depth) {
        Map<Object, Object> other = emptyLike(value, new LinkedHashMap<>());
        if (isMore) other.putAll(value);
        else
            value.forEach((key, item) ->
                    other.put(key instanceof String ? "x" + key : key, other(item, depth)));
        if (value.isEmpty()) other.put("x", 1);
        else if (isMore) {
            Map.Entry<?, ?> first = value.entrySet().iterator().next();
            other.put(other(first.getKey(), depth), first.getValue());
        }
        return other;
    }

    /**
     * No variable can have the type of a hidden class, such as that of `List.of`, so there any
     * other will do.
     */
    @SuppressWarnings("unchecked")
    private static <T> T emptyLike(Object value, T usual) {
        if (!Modifier.isPublic(value.getClass().getModifiers())) return usual;
        try {
            return (T) value.getClass().getConstructor().newInstance();
        } catch (ReflectiveOperationException error) {
            throw new IllegalArgumentException(error);
        }
    }
}
