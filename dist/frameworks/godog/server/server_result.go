package main

import (
	"encoding/json"
	"fmt"
	"io"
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
	// Nil for a scenario that is not watched.
	Answers  []json.RawMessage
	Replaced []string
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
		seen.Answers = append(earlier.Answers, seen.Answers...)
		if earlier.Replaced != nil {
			seen.Replaced = earlier.Replaced
		}
		if seen.Status == "skipped" {
			seen.Status = earlier.Status
		}
	}
	scenario.result = seen
	scenario.rows += scenario.suites[0].Rows
	scenario.suites = scenario.suites[1:]
}

func (e ending) failedTest() bool {
	return strings.Contains(e.output, "--- FAIL: ")
}

// overrule squares what godog said with what `go test` would say, which is what a project's CI goes
// by.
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
		return &result{Status: "failed", Failure: &late, Answers: seen.Answers, Replaced: seen.Replaced}
	}
	return seen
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
	reply := fields{
		"index":   scenario.index,
		"status":  seen.Status,
		"ms":      seen.Ms,
		"ticks":   seen.Ticks,
		"failure": seen.Failure,
	}
	if seen.Answers != nil {
		reply["answers"], reply["replaced"] = seen.Answers, seen.Replaced
	}
	if asked.Trace {
		reply["points"], reply["calls"] = scenario.trace.points, scenario.trace.calls
		send("loaded", fields{"points": scenario.trace.loading})
	}
	send("result", reply)
}

type trace struct {
	points, loading []int
	calls           [][]any
}

func newTrace() trace {
	return trace{[]int{}, []int{}, [][]any{}}
}

func (s *server) traceFile() string {
	return filepath.Join(s.scratch, "trace")
}

// traceReader hands the lines of one process's trace to its scenarios, while that process may still
// be writing.
type traceReader struct {
	*server
	members []*running
	// Those that the next line belongs to. What runs before the first scenario belongs to all.
	owners []*running
	offset int64
}

func (s *server) startTrace(members []*running) *traceReader {
	os.Remove(s.traceFile())
	return &traceReader{server: s, members: members, owners: members}
}

func (reader *traceReader) catchUp() {
	file, err := os.Open(reader.traceFile())
	if err != nil {
		return
	}
	defer file.Close()
	file.Seek(reader.offset, io.SeekStart)
	text, _ := io.ReadAll(file)
	lines := strings.Split(string(text), "\n")
	for _, line := range lines[:len(lines)-1] {
		reader.offset += int64(len(line) + 1)
		reader.take(line)
	}
}

func (reader *traceReader) take(line string) {
	var kind, file string
	var point, step int
	if _, err := fmt.Sscanf(line, "%s %d %d %q", &kind, &point, &step, &file); err != nil {
		return
	}
	if kind == "begin" {
		reader.owners = reader.members[point : point+1]
		return
	}
	for _, owner := range reader.owners {
		own := &owner.trace
		switch {
		// Test code that acts as it loads touches the scenarios of its own binary, and no others.
		case kind == "hit" || point >= firstWatchPoint:
			own.points = append(own.points, point)
		case kind == "load":
			own.loading = append(own.loading, point)
		case step < 0:
			own.calls = append(own.calls, []any{reader.pathOf(file), point, nil})
		default:
			own.calls = append(own.calls, []any{reader.pathOf(file), point, step})
		}
	}
}
