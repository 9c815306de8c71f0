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
	// The rows of the suites that have run.
	rows int
}

func (s *server) run(asked request) error {
	var scenarios []*running
	for index, one := range asked.Scenarios {
		scenario := &running{wanted: one, index: index}
		must(json.Unmarshal([]byte(one.Handle), &scenario.suites))
		scenarios = append(scenarios, scenario)
	}
	binaries := map[string]string{}
	if err := whileBusy(func() error { return s.buildFor(asked, scenarios, binaries) }); err != nil {
		return err
	}
	send("loaded", fields{"points": []int{}})

	// A process for each scenario pins a crash or a failed test on that scenario. But an unmutated run in plain mode may
	// ask whether one passes after those before it.
	size := 1
	if asked.Last && asked.Learn {
		size = len(scenarios)
	}
	for ; len(scenarios) > 0; scenarios = scenarios[size:] {
		failed, err := s.runTogether(asked, scenarios[:size], binaries)
		if errors.Is(err, errKilled) {
			send("crashed", fields{})
			return nil
		}
		if err != nil || failed && asked.Bail {
			return err
		}
	}
	return nil
}

func (s *server) buildFor(asked request, scenarios []*running, binaries map[string]string) (err error) {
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

func (s *server) runTogether(asked request, scenarios []*running, binaries map[string]string) (failed bool, err error) {
	os.Remove(s.traceFile())
	for _, leader := range scenarios {
		for len(leader.suites) > 0 && !leader.result.settles() {
			from := leader.suites[0]
			members := slices.DeleteFunc(slices.Clone(scenarios), func(other *running) bool {
				return len(other.suites) == 0 || other.result.settles() || !other.suites[0].is(from)
			})
			if err := s.runSuite(asked, binaries[from.Folder], members, len(scenarios) == 1); err != nil {
				return false, err
			}
		}
	}
	for _, scenario := range scenarios {
		scenario.begin()
		s.report(asked, scenario)
		failed = failed || scenario.result.Status == "failed" || scenario.result.Status == "looped"
	}
	return failed, nil
}

func (scenario *running) begin() {
	if !scenario.begun {
		scenario.begun = true
		send("begin", fields{"index": scenario.index})
	}
}

// runSuite runs the members in one process, each in the next of its suites. The host follows it only if it is alone.
func (s *server) runSuite(asked request, binary string, members []*running, alone bool) error {
	from, settings := members[0].suites[0], fmt.Sprint(asked.Mutant)
	if asked.Trace {
		settings += " " + s.traceFile()
	}
	var scenarios []wanted
	var features []string
	for _, member := range members {
		scenarios, features = append(scenarios, member.wanted), append(features, member.File)
	}
	results, at, begun, started := map[int]*result{}, failure{Signal: "runtime"}, false, time.Now()
	ended := s.launch(binary, from, fields{"Suite": from.Key, "Scenarios": scenarios, "Features": features}, settings, func(event event) {
		switch event.Type {
		case "begin":
			if begun = true; alone {
				members[0].begin()
			} else {
				send("busy", fields{})
			}
		case "step":
			if at.Row, at.Step = event.Row, &event.Step; alone && asked.ReportSteps {
				send("step", fields{"row": members[0].rows + event.Row, "step": event.Step})
			}
		case "looped":
			stopped := at
			results[event.Index] = &result{Status: "looped", Failure: &stopped}
		case "result":
			results[event.Index] = &event.Result
		}
	})
	if ended.status < 0 {
		fmt.Fprintln(os.Stderr, ended.output)
		return errKilled
	}
	if !begun && ended.status != 0 && !ended.failedTest() && !members[0].begun {
		return errors.New(ended.output)
	}
	for index, member := range members {
		seen := results[index]
		if seen == nil || len(members) == 1 {
			seen = ended.overrule(seen, begun, at)
		}
		seen.Ms = float64(time.Since(started).Microseconds()) / 1000 / float64(len(members))
		member.add(seen)
	}
	return nil
}
