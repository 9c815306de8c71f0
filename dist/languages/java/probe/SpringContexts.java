package killgate;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The application contexts that Spring's test support keeps for the life of a JVM. */
final class SpringContexts {
    private static final String KEEPER =
            "org.springframework.test.context.cache.DefaultCacheAwareContextLoaderDelegate";

    private SpringContexts() {}

    /** False if this version keeps them elsewhere. */
    static boolean closeAll() throws Exception {
        try {
            for (Object context : all()) ((AutoCloseable) context).close();
            cache().getClass().getMethod("reset").invoke(cache());
            return true;
        } catch (ReflectiveOperationException moved) {
            return false;
        }
    }

    /** Those that exist already. */
    static <Bean> List<Bean> beans(Class<Bean> type) {
        List<Bean> beans = new ArrayList<>();
        try {
            Method finder = Class.forName("org.springframework.beans.factory.ListableBeanFactory")
                    .getMethod("getBeansOfType", Class.class, boolean.class, boolean.class);
            for (Object context : all()) {
                Map<?, ?> found = (Map<?, ?>) finder.invoke(context, type, false, false);
                for (Object bean : found.values()) beans.add(type.cast(bean));
            }
        } catch (ReflectiveOperationException movedOrClosed) {
            return List.of();
        }
        return beans;
    }

    /** Spring offers no way to reach them all. */
    private static List<Object> all() throws ReflectiveOperationException {
        Object contexts = field(cache().getClass(), "contextMap").get(cache());
        return new ArrayList<>(((Map<?, ?>) contexts).values());
    }

    private static Object cache() throws ReflectiveOperationException {
        return field(Class.forName(KEEPER), "defaultContextCache").get(null);
    }

    private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
