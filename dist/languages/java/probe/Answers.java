package killgate;

import java.util.ArrayList;
import java.util.List;

/**
 * Follows the values that the steps of one scenario get from the system, and replaces one if the
 * host asks for that.
 */
final class Answers implements Killgate.Watcher {
    private static final int MOST_ANSWERS = 400;

    /** Null if none is to be replaced. */
    private final Json wrong;

    private final List<Object> answers = new ArrayList<>();
    private List<String> replaced;
    private Integer step;

    Answers(Json wrong) {
        this.wrong = wrong;
    }

    /** `index` is null for a hook. */
    synchronized void atStep(Integer index) {
        step = index;
    }

    @Override
    public synchronized Object answer(int site, Object value) {
        if (step == null) return value;
        record(site, value);
        if (wrong == null || wrong.number("site", -1) != site || wrong.number("step", -1) != step)
            return value;
        try {
            Object other = WrongValue.of(value, wrong.text("variant"));
            List<String> both = List.of(Shown.textOf(value), Shown.textOf(other));
            if (replaced == null && !both.get(0).equals(both.get(1))) replaced = both;
            return other;
        } catch (RuntimeException noOtherFits) {
            return value;
        }
    }

    @Override
    public synchronized void received(int site, Object value) {
        if (step != null) record(site, Responses.contentOf(value));
    }

    synchronized void addTo(Json result) {
        result.put("answers", new ArrayList<>(answers)).put("replaced", replaced);
    }

    private void record(int site, Object value) {
        if (answers.size() < MOST_ANSWERS)
            answers.add(List.of(step, site, Shown.typeOf(value), Shown.textOf(value)));
    }
}
