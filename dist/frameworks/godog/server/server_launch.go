package main

import (
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

const keptOutput = 1 << 16

// event is a line from the hook inside a test binary.
type event struct {
	Type, Suite, Test string
	Index, Row, Step  int
	Rows              []listedRow
	Result            result
}

type ending struct {
	// The exit status, or -1 if a signal ended the process.
	status int
	output string
}

// tail keeps the end of what is written to it.
type tail struct{ text []byte }

func (t *tail) Write(more []byte) (int, error) {
	if t.text = append(t.text, more...); len(t.text) > 2*keptOutput {
		t.text = append(t.text[:0], t.text[len(t.text)-keptOutput:]...)
	}
	return len(more), nil
}

// launch starts a test binary as `go test` would. `settings` are for the run-time package.
func (s *server) launch(
	binary string, from suite, task fields, settings string, onEvent func(event),
) ending {
	folder, taskFile := filepath.Join(s.Root, from.Folder), filepath.Join(s.scratch, "task.json")
	task["Root"], task["Directory"], task["Show"] = s.Root, folder, s.Show
	// Truncating a file makes some file systems flush it.
	os.Remove(taskFile)
	writeJSON(taskFile, task)

	events, eventsEnd, err := os.Pipe()
	must(err)
	defer events.Close()
	printed, printedEnd, err := os.Pipe()
	must(err)
	defer printed.Close()
	command := exec.Command(binary, s.flagsFor(from.Test)...)
	command.Dir = folder
	command.Stdout, command.Stderr = printedEnd, printedEnd
	command.ExtraFiles = []*os.File{eventsEnd}
	command.Env = append(command.Environ(), "KILLGATE_TASK="+taskFile, "KILLGATE_GO="+settings)
	must(command.Start())
	eventsEnd.Close()
	printedEnd.Close()

	output, drained := &tail{}, make(chan bool)
	go func() {
		var sink io.Writer = output
		if s.Show {
			sink = io.MultiWriter(output, os.Stderr)
		}
		io.Copy(sink, printed)
		close(drained)
	}()
	for lines := json.NewDecoder(events); ; {
		var next event
		if lines.Decode(&next) != nil {
			break
		}
		onEvent(next)
	}
	command.Wait()
	endLeftovers()
	// A process that has left our group can hold the pipe open for ever.
	printed.SetReadDeadline(time.Now().Add(200 * time.Millisecond))
	<-drained
	return ending{command.ProcessState.ExitCode(), strings.TrimSpace(string(output.text))}
}

// A server that a failed scenario did not stop would answer the next one with this mutant still on.
func endLeftovers() {
	if syscall.Getpgrp() == os.Getpid() {
		own := make(chan os.Signal, 1)
		signal.Notify(own, syscall.SIGTERM)
		defer signal.Stop(own)
		must(syscall.Kill(0, syscall.SIGTERM))
		<-own
	}
}
