package godog

import (
	"context"
	"errors"
	"os"
	"reflect"
	"strings"
	"sync"
	"testing"
	"unsafe"

	"github.com/cucumber/godog/internal/models"
	killgate "killgate.invalid/runtime"
)

// killgateWatch follows the run of some scenarios. It is a formatter, since that hears godog's last
// word on each step.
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
	cause         killgateFields
	testFailed    bool
	skippedByHook bool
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

// choose gives the rows in the order of the task, so that each scenario begins once.
func (watch *killgateWatch) choose(features []*models.Feature) (chosen []*models.Feature) {
	byFile := map[string][]*models.Feature{}
	for _, feature := range features {
		file := killgateFileOf(feature)
		byFile[file] = append(byFile[file], feature)
	}
	for index, wanted := range killgateWanted.Scenarios {
		for _, feature := range byFile[wanted.File] {
			narrowed := *feature
			narrowed.Pickles = nil
			for _, pickle := range feature.Pickles {
				if feature.FindScenario(pickle.AstNodeIds[0]).Location.Line == wanted.Line {
					watch.indexes[pickle.Id] = index
					narrowed.Pickles = append(narrowed.Pickles, pickle)
				}
			}
			chosen = append(chosen, &narrowed)
		}
	}
	return chosen
}

func (watch *killgateWatch) begin(index int) {
	watch.index, watch.row, watch.step = index, -1, killgate.NoStep
	watch.status, watch.failure = "skipped", nil
	if index > 0 {
		watch.forgetFailure()
	}
	killgate.BeginScenario(index)
	if wanted := killgateWanted.Scenarios[index]; wanted.Watched {
		killgate.BeginWatching(wanted.Wrong)
	}
	killgateSend("begin", killgateFields{"index": index})
	// A panic could be recovered by the very code that loops, so the process ends.
	killgate.Limit(killgateWanted.Scenarios[index].MaxTicks, func() {
		watch.ending.Lock()
		killgateSend("looped", killgateFields{"index": index})
		os.Exit(1)
	})
}

// A test stays failed once a scenario has failed it, which would hide the next one's assertions on
// the test's own T.
func (watch *killgateWatch) forgetFailure() {
	if watch.test != nil {
		failed := reflect.ValueOf(watch.test).Elem().FieldByName("failed")
		*(*bool)(unsafe.Pointer(failed.UnsafeAddr())) = false
		watch.testFailed = false
	}
}

func (watch *killgateWatch) end() {
	watch.ending.Lock()
	defer watch.ending.Unlock()
	result := killgateFields{
		"status":  watch.status,
		"failure": watch.failure,
		"ticks":   killgate.Ticks(),
	}
	result["answers"], result["replaced"] = killgate.EndWatching()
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

func (watch *killgateWatch) afterStep(
	ctx context.Context, step *Step, _ StepResultStatus, err error,
) (context.Context, error) {
	if err != nil && watch.cause == nil {
		watch.cause = killgateDescribe(err, getTestingT(ctx))
	}
	if errors.Is(err, ErrSkip) &&
		(watch.step == killgate.NoStep || strings.HasPrefix(err.Error(), "before ")) {
		watch.skippedByHook = true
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
