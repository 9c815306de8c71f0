package godog

import (
	"context"
	"os"
	"sync"
	"testing"

	"github.com/cucumber/godog/internal/models"
	killgate "killgate.invalid/runtime"
)

// killgateWatch follows the run of some scenarios. It is a formatter, since that hears godog's last word on each step.
type killgateWatch struct {
	Formatter
	test *testing.T
	// The index in the task of each row's scenario.
	indexes map[string]int
	ending  sync.Mutex

	index, row, step, passed int
	status                   string
	failure                  killgateFields
	// The first error of the row, before godog wrapped it or turned it into text.
	cause      killgateFields
	testFailed bool
}

func killgateRunScenarios(r *runner) bool {
	watch := &killgateWatch{Formatter: r.fmt, test: r.testingT, indexes: map[string]int{}}
	watch.testFailed = watch.test != nil && watch.test.Failed()
	r.features = watch.choose(r.features)
	if printer, needsStorage := r.fmt.(storageFormatter); needsStorage {
		printer.SetStorage(r.storage)
	}
	r.fmt = watch
	initialize := r.testSuiteInitializer
	r.testSuiteInitializer = func(context *TestSuiteContext) {
		context.ScenarioContext().StepContext().After(watch.afterStep)
		if initialize != nil {
			initialize(context)
		}
	}

	watch.begin(0)
	returned := false
	defer func() {
		if problem := recover(); problem != nil {
			panic(problem)
		}
		// Fatal, called on the test's own T, ends the goroutine.
		if !returned {
			watch.fail("failed", watch.step, killgateAssertion("The test was stopped."))
		}
		watch.end()
	}()
	failed := r.concurrent(1)
	returned = true
	return failed
}

func (watch *killgateWatch) choose(features []*models.Feature) (chosen []*models.Feature) {
	for _, feature := range features {
		file, narrowed := killgateFileOf(feature), *feature
		narrowed.Pickles = nil
		for _, pickle := range feature.Pickles {
			line := feature.FindScenario(pickle.AstNodeIds[0]).Location.Line
			for index, wanted := range killgateWanted.Scenarios {
				if wanted.File == file && wanted.Line == line {
					watch.indexes[pickle.Id] = index
					narrowed.Pickles = append(narrowed.Pickles, pickle)
				}
			}
		}
		chosen = append(chosen, &narrowed)
	}
	return chosen
}

func (watch *killgateWatch) begin(index int) {
	watch.index, watch.row, watch.step, watch.status, watch.failure = index, -1, killgate.NoStep, "skipped", nil
	killgateSend("begin", killgateFields{"index": index})
	// A panic could be recovered by the very code that loops, so the process ends.
	killgate.Limit(killgateWanted.Scenarios[index].MaxTicks, func() {
		watch.ending.Lock()
		killgateSend("looped", killgateFields{"index": index})
		os.Exit(1)
	})
}

func (watch *killgateWatch) end() {
	watch.ending.Lock()
	defer watch.ending.Unlock()
	result := killgateFields{"status": watch.status, "failure": watch.failure, "ticks": killgate.Ticks()}
	killgateSend("result", killgateFields{"index": watch.index, "result": result})
}

func (watch *killgateWatch) fail(status string, step int, cause killgateFields) {
	if watch.failure != nil {
		return
	}
	watch.status, watch.failure = status, cause
	if watch.row > 0 {
		cause["row"] = watch.row
	}
	if step != killgate.NoStep {
		cause["step"] = step
	}
}

func (watch *killgateWatch) afterStep(ctx context.Context, step *Step, _ StepResultStatus, err error) (context.Context, error) {
	if err != nil && watch.cause == nil {
		watch.cause = killgateDescribe(err, getTestingT(ctx))
	}
	// A nested step has no id.
	if step.Id != "" {
		killgate.SetStep(killgate.NoStep)
	}
	return ctx, nil
}

func killgateIndexOf(step *Step, pickle *Scenario) (index int) {
	for pickle.Steps[index] != step {
		index++
	}
	return index
}
