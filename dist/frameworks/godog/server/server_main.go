// The probe for godog. Go cannot fork, but a test binary starts in milliseconds, so this server
// builds each suite's binary once and starts it anew for every scenario. It never loads the
// project's code itself.
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"time"
)

const (
	repliesDescriptor  = 3
	requestsDescriptor = 4
)

type fields = map[string]any

type request struct {
	Type      string
	Tests     []string
	Scenarios []wanted
	Mutant    int

	Trace, Bail, ReportSteps, Explain, Together, Learn bool
}

type wanted struct {
	File, Handle   string
	Line, MaxTicks int64
	Watched        bool
	Wrong          fields
}

type server struct {
	Root        string
	Args        []string
	Plain, Show bool

	// The working directory, the folder of our own files, and one that holds what is made for this
	// copy.
	directory, own, scratch string
	// The output of a test that skipped its suite.
	skipped string
	arguments
	prepared
}

var (
	replies = json.NewEncoder(os.NewFile(repliesDescriptor, "replies"))
	sending sync.Mutex
)

func send(kind string, reply fields) {
	sending.Lock()
	defer sending.Unlock()
	reply["type"] = kind
	must(replies.Encode(reply))
}

// must ends the probe on a fault that says nothing about the project.
func must(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// whileBusy keeps the host from taking a compiler's time for a hang.
func whileBusy(work func() error) error {
	done := make(chan error)
	go func() { done <- work() }()
	beat := time.NewTicker(time.Second)
	defer beat.Stop()
	for {
		select {
		case err := <-done:
			return err
		case <-beat.C:
			send("busy", fields{})
		}
	}
}

func (s *server) answer(asked request) error {
	switch asked.Type {
	case "prepare":
		return whileBusy(func() error { return s.prepare(asked.Tests) })
	case "list":
		return s.list()
	case "run":
		return s.run(asked)
	default:
		// Nothing can be loaded ahead, and only a run says which suites must be built.
		send("loaded", fields{"points": []int{}})
		return nil
	}
}

func main() {
	syscall.CloseOnExec(repliesDescriptor)
	syscall.CloseOnExec(requestsDescriptor)
	requests := json.NewDecoder(os.NewFile(requestsDescriptor, "requests"))
	s := &server{own: filepath.Dir(os.Args[0])}
	must(requests.Decode(s))
	var err error
	s.directory, err = os.Getwd()
	must(err)
	s.scratch = filepath.Join(s.Root, "..", "go")
	s.arguments = parseArguments(s.Args)
	if text, err := os.ReadFile(s.preparedFile()); err == nil {
		must(json.Unmarshal(text, &s.prepared))
	}
	send("started", fields{"forks": true})
	for {
		var asked request
		if requests.Decode(&asked) != nil {
			return
		}
		if err := s.answer(asked); err != nil {
			fmt.Fprintln(os.Stderr, err)
			send("unloadable", fields{})
		}
		send("done", fields{"holds": false})
	}
}
