package killgate;

/** Why the project cannot be built or loaded, in words for its user. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    final boolean isNotInstalled;

    Refusal(String message) {
        this(message, false);
    }

    Refusal(String message, boolean isNotInstalled) {
        super(message);
        this.isNotInstalled = isNotInstalled;
    }

    /** The host shows the end of the output, where a stack trace would crowd out the cause. */
    static void print(Throwable error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            System.err.println(cause instanceof Refusal ? cause.getMessage() : cause.toString());
        }
    }
}
