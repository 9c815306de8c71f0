// The files of this folder are compiled into a private copy of godog, since its options are set in
// Go code and it has no way in from outside. They use nothing newer than Go 1.16, which is what
// godog 0.15 declares.
package godog

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"

	"github.com/cucumber/godog/internal/models"
	"github.com/cucumber/godog/internal/parser"
	killgate "killgate.invalid/runtime"
)

// killgateTask is what the server wants of this process. Without scenarios, it wants the list of
// them.
type killgateTask struct {
	Root, Directory string
	// The files, from the root, that a feature could have come from.
	Features  []string
	Suite     string
	Scenarios []struct {
		File           string
		Line, MaxTicks int64
		Watched        bool
		Wrong          *killgate.Wrong
	}
	Show bool
}

type killgateFields = map[string]interface{}

const (
	killgateEventsDescriptor = 3
	killgateTaskVariable     = "KILLGATE_TASK"
)

var (
	killgateWanted, killgateEvents = killgateConnect()
	// Suites in parallel tests take turns.
	killgateTurn sync.Mutex
	killgateRuns = map[string]int{}
)

// A test binary that the steps start again finds no task, and so runs as it would without us.
func killgateConnect() (task killgateTask, events *json.Encoder) {
	text, err := os.ReadFile(os.Getenv(killgateTaskVariable))
	if err != nil || json.Unmarshal(text, &task) != nil {
		return task, nil
	}
	os.Unsetenv(killgateTaskVariable)
	syscall.CloseOnExec(killgateEventsDescriptor)
	return task, json.NewEncoder(os.NewFile(killgateEventsDescriptor, "events"))
}

func killgateSend(kind string, fields killgateFields) {
	fields["type"] = kind
	if killgateEvents.Encode(fields) != nil {
		os.Exit(1)
	}
}

// killgateRun stands in for runWithOptions. godog's own code still finds the features and applies
// the tags.
func killgateRun(name string, r runner, options Options) int {
	if killgateEvents == nil {
		return runWithOptions(name, r, options)
	}
	killgateTurn.Lock()
	defer killgateTurn.Unlock()
	test := ""
	if options.TestingT != nil {
		test = options.TestingT.Name()
	}
	killgateRuns[name+test]++
	key := fmt.Sprintf("%s %s %d", test, name, killgateRuns[name+test])
	listing := len(killgateWanted.Scenarios) == 0
	if !listing && key != killgateWanted.Suite {
		return exitSuccess
	}

	options.Format, options.Output = "progress", io.Discard
	if killgateWanted.Show {
		options.Format, options.Output = "pretty", os.Stdout
	}
	options.NoColors, options.Randomize = true, 0
	options.StopOnFailure = len(killgateWanted.Scenarios) == 1
	killgateSend("opened", killgateFields{"suite": key, "test": test})
	return runWithOptions(name, r, options)
}

// killgateConcurrent stands in for runner.concurrent, once the features are parsed.
func killgateConcurrent(r *runner, rate int) (failed bool) {
	if killgateEvents == nil {
		return r.concurrent(rate)
	}
	if len(killgateWanted.Scenarios) == 0 {
		return killgateList(r)
	}
	return killgateRunScenarios(r)
}

// killgateFileOf gives a feature's path from the root, or nothing for one that is no file of the
// project. A feature that comes from a file system of the suite's own, or from a copy, is known by
// its content.
func killgateFileOf(feature *models.Feature) (found string) {
	named, _ := parser.ExtractFeaturePathLine(feature.Uri)
	if !filepath.IsAbs(named) {
		named = filepath.Join(killgateWanted.Directory, named)
	}
	path, err := filepath.Rel(killgateWanted.Root, named)
	if err == nil && !strings.HasPrefix(path, "../") {
		if killgateHolds(path, feature) {
			return path
		}
	}
	for _, path := range killgateWanted.Features {
		if killgateHolds(path, feature) && (found == "" || filepath.Base(path) == filepath.Base(named)) {
			found = path
		}
	}
	return found
}

func killgateHolds(path string, feature *models.Feature) bool {
	content, err := os.ReadFile(filepath.Join(killgateWanted.Root, path))
	return err == nil && bytes.Equal(content, feature.Content)
}
