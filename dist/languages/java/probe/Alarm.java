package killgate;

import java.util.Timer;
import java.util.TimerTask;

/** Interrupts a scenario that waits too long, so that the JVM can go on to the next. */
final class Alarm extends TimerTask {
    /** A step may swallow an interrupt, and the next one wait again. */
    private static final int MS_BETWEEN_RINGS = 200;

    private static Timer timer;

    private final Thread waiting = Thread.currentThread();
    private boolean hasRung;
    private boolean isOff;

    Alarm(long ms) {
        if (timer == null) timer = new Timer("killgate-alarm", true);
        timer.schedule(this, ms, MS_BETWEEN_RINGS);
    }

    @Override
    public synchronized void run() {
        if (isOff) return;
        hasRung = true;
        waiting.interrupt();
    }

    /** Says whether it has rung. */
    synchronized boolean turnOff() {
        isOff = true;
        cancel();
        timer.purge();
        Thread.interrupted();
        return hasRung;
    }
}
