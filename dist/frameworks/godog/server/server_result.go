package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Points from here on are in test code.
const firstWatchPoint = 100_000_000
const longestMessage = 2000

type failure struct {
	Row     int     `json:"row"`
	Step    *int    `json:"step"`
	Signal  string  `json:"signal"`
	File    *string `json:"file"`
	Message string  `json:"message"`
}

type result struct {
	Status  string
	Ms      float64
	Ticks   int64
	Failure *failure
}

// settles says whether further rows can no longer change the result.
func (r *result) settles() bool {
	return r != nil && r.Failure != nil
}

func (one suite) is(other suite) bool {
	return one.Folder == other.Folder && one.Test == other.Test && one.Key == other.Key
}

// add takes in the result of the scenario's next suite.
func (scenario *running) add(seen *result) {
	if seen.Failure != nil {
		seen.Failure.Row += scenario.rows
	}
	if earlier := scenario.result; earlier != nil {
		seen.Ms, seen.Ticks = seen.Ms+earlier.Ms, seen.Ticks+earlier.Ticks
		if seen.Status == "skipped" {
			seen.Status = earlier.Status
		}
	}
	scenario.result, scenario.rows, scenario.suites = seen, scenario.rows+scenario.suites[0].Rows, scenario.suites[1:]
}

func (e ending) failedTest() bool {
	return strings.Contains(e.output, "--- FAIL: ")
}

// overrule squares what godog said with what `go test` would say, which is what a project's CI goes by.
func (e ending) overrule(seen *result, begun bool, at failure) *result {
	at.Message = e.output
	switch {
	case seen == nil && !begun && e.status == 0:
		return &result{Status: "skipped"}
	case seen == nil:
		return &result{Status: "failed", Failure: &at}
	case seen.Status == "failed" && e.status == 0:
		// The test drops the suite's status, or skipped itself, so the failure is seen by nobody.
		return &result{Status: "skipped"}
	case seen.Status == "passed" && e.status != 0:
		late := failure{Signal: "runtime", Message: e.output}
		if e.status == 1 && e.failedTest() {
			late.Signal = "assertion"
		}
		return &result{Status: "failed", Failure: &late}
	}
	return seen
}

func (s *server) traceFile() string {
	return filepath.Join(s.scratch, "trace")
}

func (s *server) report(asked request, scenario *running) {
	seen := scenario.result
	if cause := seen.Failure; cause != nil {
		if cause.File != nil {
			// What a library or the runtime raises is an error, whoever called it.
			if *cause.File = s.pathOf(*cause.File); *cause.File == "" {
				cause.Signal, cause.File = "runtime", nil
			}
		}
		if cause.Message = cause.Message[:min(len(cause.Message), longestMessage)]; !asked.Explain {
			cause.Message = ""
		}
	}
	reply := fields{"index": scenario.index, "status": seen.Status, "ms": seen.Ms, "ticks": seen.Ticks, "failure": seen.Failure}
	if asked.Trace {
		var loading []int
		reply["points"], reply["calls"], loading = s.takeTrace()
		send("loaded", fields{"points": loading})
	}
	send("result", reply)
}

func (s *server) takeTrace() (points []int, calls [][]any, loading []int) {
	points, calls, loading = []int{}, [][]any{}, []int{}
	text, _ := os.ReadFile(s.traceFile())
	for _, line := range strings.Split(string(text), "\n") {
		var kind, file string
		var point, step int
		if _, err := fmt.Sscanf(line, "%s %d %d %q", &kind, &point, &step, &file); err != nil {
			continue
		}
		switch {
		// Test code that acts as it loads touches the scenarios of its own binary, and no others.
		case kind == "hit" || point >= firstWatchPoint:
			points = append(points, point)
		case kind == "load":
			loading = append(loading, point)
		case step < 0:
			calls = append(calls, []any{s.pathOf(file), point, nil})
		default:
			calls = append(calls, []any{s.pathOf(file), point, step})
		}
	}
	return points, calls, loading
}
