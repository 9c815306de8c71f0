package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"
)

var errKilled = errors.New("a signal ended the test binary")

// running is a scenario of a request, with what its suites have made of it so far.
type running struct {
	wanted
	index  int
	suites []suite
	begun  bool
	result *result
	trace  trace
	// The rows of the suites that have run.
	rows int
}

func (s *server) run(asked request) error {
	var scenarios []*running
	for index, one := range asked.Scenarios {
		scenario := &running{wanted: one, index: index, trace: newTrace()}
		must(json.Unmarshal([]byte(one.Handle), &scenario.suites))
		scenarios = append(scenarios, scenario)
	}
	binaries := map[string]string{}
	if err := whileBusy(func() error { return s.buildFor(asked, scenarios, binaries) }); err != nil {
		return err
	}
	send("loaded", fields{"points": []int{}})

	for _, leader := range scenarios {
		for !leader.isOver() {
			// A process for each scenario pins a crash or a failed test on that scenario.
			members := []*running{leader}
			if asked.Together {
				members = sharingSuiteWith(leader, scenarios)
			}
			err := s.runSuite(asked, binaries[leader.suites[0].Folder], members)
			if errors.Is(err, errKilled) {
				send("crashed", fields{})
				return nil
			}
			if err != nil {
				return err
			}
		}
		status := leader.result.Status
		if asked.Bail && !asked.Together && (status == "failed" || status == "looped") {
			break
		}
	}
	return nil
}

func (scenario *running) isOver() bool {
	return len(scenario.suites) == 0 || scenario.result.settles()
}

func sharingSuiteWith(leader *running, scenarios []*running) []*running {
	return slices.DeleteFunc(slices.Clone(scenarios), func(other *running) bool {
		return other.isOver() || !other.suites[0].is(leader.suites[0])
	})
}

func (s *server) buildFor(
	asked request, scenarios []*running, binaries map[string]string,
) (err error) {
	for _, scenario := range scenarios {
		for _, from := range scenario.suites {
			if err == nil && binaries[from.Folder] == "" {
				binaries[from.Folder], err = s.binaryFor(from.Folder, !asked.Learn)
			}
		}
	}
	if err == nil && s.Plain && !asked.Learn {
		return s.compileRewritten(binaries)
	}
	if err == nil && slices.Contains(s.Refused, asked.Mutant) {
		return errors.New("The mutant does not compile.")
	}
	return err
}

func (scenario *running) begin() {
	scenario.begun = true
	send("begin", fields{"index": scenario.index})
}

// runSuite runs the members in one process, each in the next of its suites. If the process ends
// early, those that it has not begun are left for another.
func (s *server) runSuite(asked request, binary string, members []*running) error {
	from, settings := members[0].suites[0], fmt.Sprint(asked.Mutant)
	if asked.Trace {
		settings += " " + s.traceFile()
	}
	var scenarios []wanted
	var features []string
	for _, member := range members {
		scenarios, features = append(scenarios, member.wanted), append(features, member.File)
	}
	s.takePagePoints()
	s.tellPages(asked.Mutant)
	traces, started := s.startTrace(members), time.Now()
	current, at, begun := members[0], failure{Signal: "runtime"}, false
	var seen *result
	finish := func() {
		traces.catchUp()
		current.trace.points = append(current.trace.points, s.takePagePoints()...)
		seen.Ms, started = float64(time.Since(started).Microseconds())/1000, time.Now()
		if current.add(seen); current.isOver() {
			s.report(asked, current)
		}
	}
	task := fields{"Suite": from.Key, "Scenarios": scenarios, "Features": features}
	ended := s.launch(binary, from, task, settings, func(event event) {
		switch event.Type {
		case "begin":
			if seen != nil {
				finish()
			}
			current, seen, at, begun = members[event.Index], nil, failure{Signal: "runtime"}, true
			current.begin()
		case "step":
			if at.Row, at.Step = event.Row, &event.Step; asked.ReportSteps {
				send("step", fields{"row": current.rows + event.Row, "step": event.Step})
			}
		case "looped":
			stopped := at
			seen = &result{Status: "looped", Failure: &stopped}
		case "result":
			seen = &event.Result
		}
	})
	if ended.status < 0 {
		fmt.Fprintln(os.Stderr, ended.output)
		return errKilled
	}
	if !begun && ended.status != 0 && !ended.failedTest() && !current.begun {
		return errors.New(ended.output)
	}
	if !begun {
		current.begin()
	}
	// The exit status of a shared process says nothing of any one scenario.
	if seen == nil || len(members) == 1 {
		seen = ended.overrule(seen, begun, at)
	}
	finish()
	return nil
}
