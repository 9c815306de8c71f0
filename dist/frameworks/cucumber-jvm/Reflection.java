package killgate;

import java.lang.annotation.Annotation;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Reads runners by the names of their annotations, so that the probe needs no particular JUnit, nor
 * any.
 */
final class Reflection {
    private Reflection() {}

    static Object callIfPresent(Object target, String name) {
        try {
            Method method = target.getClass().getMethod(name);
            method.setAccessible(true);
            return method.invoke(target);
        } catch (NoSuchMethodException absent) {
            return null;
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    /** Throws what the method throws. */
    static void runIfPresent(Object target, String name) throws Throwable {
        for (Method method : target.getClass().getMethods())
            if (method.getName().equals(name)) run(method, target);
    }

    private static void run(Method method, Object target) throws Throwable {
        try {
            method.setAccessible(true);
            method.invoke(target);
        } catch (InvocationTargetException error) {
            throw error.getCause();
        }
    }

    /**
     * With those that are inherited, repeated, or lie on another annotation. The class's own come
     * first.
     */
    static List<Annotation> annotations(Class<?> type, String namePattern) {
        List<Annotation> all = new ArrayList<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass())
            all.addAll(List.of(owner.getDeclaredAnnotations()));
        for (int i = 0; i < all.size(); i++) {
            Object value = callIfPresent(all.get(i), "value");
            Class<? extends Annotation> kind = all.get(i).annotationType();
            boolean isComposed =
                    !kind.getName().matches("(java|org\\.junit|io\\.cucumber|kotlin)\\..*");
            Annotation[] inner =
                    value instanceof Annotation[] ? (Annotation[]) value : new Annotation[0];
            for (Annotation one : isComposed ? kind.getDeclaredAnnotations() : inner) {
                if (!all.contains(one)) all.add(one);
            }
        }
        all.removeIf(
                annotation -> !annotation.annotationType().getSimpleName().matches(namePattern));
        return all;
    }

    /** The text or texts of one attribute of each such annotation. */
    static List<String> values(Class<?> type, String namePattern, String attribute) {
        List<String> values = new ArrayList<>();
        for (Annotation annotation : annotations(type, namePattern)) {
            Object value = callIfPresent(annotation, attribute);
            if (value instanceof String[]) values.addAll(List.of((String[]) value));
            else if (value instanceof Class) values.add(((Class<?>) value).getName());
            else if (value != null && !(value instanceof Object[])) values.add(value.toString());
        }
        values.removeIf(String::isEmpty);
        return values;
    }

    /**
     * Calls the methods that carry such an annotation, and take no argument. Without an instance,
     * only the static ones.
     */
    static void callAll(Class<?> type, Object instance, String namePattern) throws Throwable {
        if (type == null || type.getName().startsWith("io.cucumber.")) return;
        boolean parentsFirst = namePattern.startsWith("Before");
        if (parentsFirst) callAll(type.getSuperclass(), instance, namePattern);
        for (Method method : type.getDeclaredMethods()) {
            boolean isMarked = Arrays.stream(method.getAnnotations())
                    .anyMatch(annotation ->
                            annotation.annotationType().getSimpleName().matches(namePattern));
            boolean canCall = instance != null || Modifier.isStatic(method.getModifiers());
            if (isMarked && canCall && method.getParameterCount() == 0) run(method, instance);
        }
        if (!parentsFirst) callAll(type.getSuperclass(), instance, namePattern);
    }
}
