package godog

import (
	"strings"

	killgate "killgate.invalid/runtime"
)

func (watch *killgateWatch) Pickle(pickle *Scenario) {
	if index := watch.indexes[pickle.Id]; index != watch.index {
		watch.end()
		watch.begin(index)
	}
	watch.row++
	watch.step, watch.passed, watch.cause, watch.skippedByHook = killgate.NoStep, 0, nil, false
	watch.Formatter.Pickle(pickle)
}

// Defined comes between a step's Before hooks and the step.
func (watch *killgateWatch) Defined(pickle *Scenario, step *Step, definition *StepDefinition) {
	watch.step = killgateIndexOf(step, pickle)
	killgate.SetStep(watch.step)
	killgateSend("step", killgateFields{"row": watch.row, "step": watch.step})
	watch.Formatter.Defined(pickle, step, definition)
}

func (watch *killgateWatch) Passed(pickle *Scenario, step *Step, definition *StepDefinition) {
	// An assertion on the test's own T fails the test without a word to godog.
	if watch.test != nil && watch.test.Failed() && !watch.testFailed {
		watch.testFailed = true
		watch.fail("failed", watch.step, killgateAssertion("The step failed the test."))
	}
	if watch.passed++; watch.passed == len(pickle.Steps) && watch.failure == nil {
		watch.status = "passed"
	}
	watch.Formatter.Passed(pickle, step, definition)
}

func (watch *killgateWatch) Failed(
	pickle *Scenario, step *Step, definition *StepDefinition, err error,
) {
	index, cause := killgateIndexOf(step, pickle), watch.cause
	isEarly := index != watch.step || strings.HasPrefix(err.Error(), "before scenario hook failed") ||
		strings.HasPrefix(err.Error(), "before step hook failed")
	if isEarly || cause == nil {
		index, cause = killgate.NoStep, killgateDescribeHook(err)
	}
	watch.fail("failed", index, cause)
	watch.Formatter.Failed(pickle, step, definition, err)
}

func (watch *killgateWatch) Undefined(pickle *Scenario, step *Step, definition *StepDefinition) {
	watch.unbound(pickle, step, ErrUndefined)
	watch.Formatter.Undefined(pickle, step, definition)
}

func (watch *killgateWatch) Pending(pickle *Scenario, step *Step, definition *StepDefinition) {
	failure := killgateFields{"signal": "runtime", "message": ErrPending.Error()}
	watch.fail("pending", killgateIndexOf(step, pickle), failure)
	watch.Formatter.Pending(pickle, step, definition)
}

func (watch *killgateWatch) Ambiguous(
	pickle *Scenario, step *Step, definition *StepDefinition, err error,
) {
	watch.unbound(pickle, step, err)
	if printer, knows := watch.Formatter.(interface {
		Ambiguous(*Scenario, *Step, *StepDefinition, error)
	}); knows {
		printer.Ambiguous(pickle, step, definition, err)
	}
}

func (watch *killgateWatch) unbound(pickle *Scenario, step *Step, err error) {
	if watch.skippedByHook {
		return
	}
	if watch.status == "pending" {
		watch.failure = nil
	}
	failure := killgateFields{"signal": "runtime", "message": err.Error()}
	watch.fail("unbound", killgateIndexOf(step, pickle), failure)
}
