package killgate;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Map;

/** The application contexts that Spring's test support keeps for the life of a JVM. */
final class SpringContexts {
    private static final String KEEPER =
            "org.springframework.test.context.cache.DefaultCacheAwareContextLoaderDelegate";

    private SpringContexts() {}

    /** Spring offers no way to reach them all. False if this version keeps them elsewhere. */
    static boolean closeAll() throws Exception {
        try {
            Object cache = field(Class.forName(KEEPER), "defaultContextCache").get(null);
            Map<?, ?> contexts =
                    (Map<?, ?>) field(cache.getClass(), "contextMap").get(cache);
            for (Object context : new ArrayList<>(contexts.values()))
                ((AutoCloseable) context).close();
            cache.getClass().getMethod("reset").invoke(cache);
            return true;
        } catch (ReflectiveOperationException moved) {
            return false;
        }
    }

    private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
