package killgate;

import io.cucumber.core.backend.ObjectFactory;

/**
 * For a dry run, which with Spring's factory would start the application only to say which steps
 * bind.
 */
final class NoObjects implements ObjectFactory {
    @Override
    public void start() {}

    @Override
    public void stop() {}

    @Override
    public boolean addClass(Class<?> glue) {
        return true;
    }

    @Override
    public <T> T getInstance(Class<T> glue) {
        throw new Refusal("A dry run asked for an instance of " + glue.getName() + ".");
    }
}
