package main

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// suite is one call of TestSuite.Run. A scenario's handle is the list of those that run it.
type suite struct {
	// The package's folder from the root, and its import path.
	Folder, Package string
	// The test to start, the one that godog was given if any, and what tells this call from others
	// in that process.
	Test, Parent, Key string
	// How many of the scenario's rows are this suite's.
	Rows int
}

type place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

type listedStep struct {
	Keyword    string   `json:"keyword"`
	Kind       string   `json:"kind"`
	Text       string   `json:"text"`
	Line       int      `json:"line"`
	Argument   string   `json:"argument"`
	Values     []string `json:"values"`
	Definition *place   `json:"definition"`
	Handler    *handler `json:"handler,omitempty"`
}

type handler struct {
	place
	Name string
}

type listedRow struct {
	place
	Name string
	Row  struct {
		Line  int           `json:"line"`
		Tags  []string      `json:"tags"`
		Steps []*listedStep `json:"steps"`
	}
}

var methodValue = regexp.MustCompile(`^(.*)\.\(?\*?([^.()\[]+)(?:\[.*\])?\)?\.([^.]+)-fm$`)

// list gives a scenario that several suites run the rows of them all.
func (s *server) list() error {
	var entrances []entrance
	var known map[string]goPackage
	err := whileBusy(func() (err error) {
		entrances, known, err = s.discover()
		return err
	})
	if err != nil {
		return err
	}
	var order []listedRow
	rows, suites, methods := map[place][]any{}, map[place][]*suite{}, map[string]map[string]place{}
	for _, one := range entrances {
		err := s.listPackage(one, func(from suite, row listedRow) {
			if rows[row.place] == nil {
				order = append(order, row)
			}
			for _, step := range row.Row.Steps {
				step.Keyword = strings.TrimSpace(step.Keyword)
				step.Definition, step.Handler = s.definitionOf(step, known, methods), nil
			}
			rows[row.place] = append(rows[row.place], row.Row)
			some := suites[row.place]
			if last := len(some) - 1; last < 0 || !some[last].is(from) {
				some = append(some, &from)
			}
			some[len(some)-1].Rows++
			suites[row.place] = some
		})
		if err != nil {
			return err
		}
	}
	if len(order) == 0 && s.skipped != "" {
		const remedy = "Give it the flag that it asks for in runner-args, or the variable in env."
		return fmt.Errorf("%s\nThat test skipped itself. %s", s.skipped, remedy)
	}
	scenarios := []fields{}
	for _, first := range order {
		handle, _ := json.Marshal(suites[first.place])
		scenarios = append(scenarios, fields{
			"file":   first.File,
			"line":   first.Line,
			"name":   first.Name,
			"rows":   rows[first.place],
			"handle": string(handle),
		})
	}
	send("suite", fields{"scenarios": scenarios})
	return nil
}

func (s *server) listPackage(one entrance, add func(suite, listedRow)) error {
	current := suite{Folder: relative(s.Root, one.Dir), Package: one.ImportPath}
	var binary string
	if err := whileBusy(func() (err error) {
		binary, err = s.binaryFor(current.Folder, false)
		return err
	}); err != nil {
		return err
	}
	// TestMain runs its suites whichever test is asked for.
	var inMain []string
	for _, current.Test = range one.tests {
		opened, listed := 0, 0
		send("busy", fields{})
		ended := s.launch(binary, current, fields{"Features": s.Features}, "0", func(event event) {
			if event.Type == "opened" {
				opened++
				current.Key, current.Parent = event.Suite, event.Test
				return
			}
			listed++
			if current.Test == "" {
				inMain = append(inMain, current.Key)
			} else if slices.Contains(inMain, current.Key) {
				return
			}
			for _, row := range event.Rows {
				add(current, row)
			}
		})
		if opened == 0 && ended.status == 0 && current.Test != "" {
			s.noteSkip(binary, current)
		}
		if listed < opened || listed == 0 && ended.status != 0 {
			return fmt.Errorf(
				"%s\nA test of %s ended before its scenarios were listed.", ended.output, one.ImportPath)
		}
	}
	return nil
}

// noteSkip keeps the words of a test that skips itself, which it says only when asked to be
// verbose.
func (s *server) noteSkip(binary string, from suite) {
	flags := s.testFlags
	s.testFlags = append([]string{"-test.v"}, flags...)
	ended := s.launch(binary, from, fields{"Features": s.Features}, "0", func(event) {})
	s.testFlags = flags
	if strings.Contains(ended.output, "--- SKIP: "+from.Test) {
		s.skipped = strings.TrimSuffix(ended.output, "\nPASS")
	}
}

// definitionOf gives the place of a step's function, or if that is not the project's, of the call
// that registered it.
func (s *server) definitionOf(
	step *listedStep, known map[string]goPackage, methods map[string]map[string]place,
) *place {
	if step.Handler == nil {
		return nil
	}
	candidates := []place{step.Handler.place, *step.Definition}
	// A method value is a generated function, which has a name but no place.
	if name := methodValue.FindStringSubmatch(step.Handler.Name); name != nil {
		home := known[strings.ReplaceAll(name[1], "%2e", ".")]
		if methods[name[1]] == nil {
			methods[name[1]] = methodsOf(home)
		}
		candidates[0] = methods[name[1]][name[2]+"."+name[3]]
	}
	for _, candidate := range candidates {
		if candidate.File = s.pathOf(candidate.File); candidate.File != "" {
			return &candidate
		}
	}
	return nil
}

func methodsOf(one goPackage) map[string]place {
	methods := map[string]place{}
	for _, name := range append(slices.Clone(one.GoFiles), one.TestGoFiles...) {
		files, path := token.NewFileSet(), filepath.Join(one.Dir, name)
		text, _ := os.ReadFile(path)
		file, _ := parser.ParseFile(files, path, string(text), parser.SkipObjectResolution)
		for _, declaration := range file.Decls {
			if method, isFunction := declaration.(*ast.FuncDecl); isFunction && method.Recv != nil {
				line := files.PositionFor(method.Pos(), false).Line
				methods[receiverOf(method)+"."+method.Name.Name] = place{path, line}
			}
		}
	}
	return methods
}
