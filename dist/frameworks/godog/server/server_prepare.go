package main

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// prepared is what every later probe of a copy needs to know.
type prepared struct {
	Modules  []module
	Features []string
	TestCode []string
	// Whether the project looks for files beside its own code, which takes the real paths in the
	// binary.
	NeedsPaths bool
	// The mutants whose copies did not compile.
	Refused []int
}

func (s *server) preparedFile() string {
	return filepath.Join(s.scratch, "prepared.json")
}

// prepare makes the copy one in which our run-time package can be imported, godog is hooked, and
// the switch compiles.
func (s *server) prepare(tests []string) error {
	var switched []string
	s.walk(func(path string, entry fs.DirEntry) {
		if entry.Name() == "go.mod" {
			s.Modules = append(s.Modules, readModule(path))
		} else if strings.HasSuffix(path, ".go") {
			text, _ := os.ReadFile(path)
			s.NeedsPaths = s.NeedsPaths || bytes.Contains(text, []byte("runtime.Caller(0)"))
			if switchedCopy.Match(text) {
				switched = append(switched, filepath.Dir(path))
			}
		}
	})
	if len(s.Modules) == 0 {
		return errors.New("The repository has no go.mod.")
	}
	for _, path := range tests {
		if strings.HasSuffix(path, ".feature") {
			s.Features = append(s.Features, path)
		} else if strings.HasSuffix(path, ".go") {
			s.TestCode = append(s.TestCode, path)
		}
	}
	s.addRuntime()
	for _, suite := range s.suiteModules() {
		if err := s.hookGodog(suite); err != nil {
			return err
		}
	}
	s.markErrors()
	// What is still wrong after this shows when a suite is built, unless the user's build command
	// mends it.
	_ = s.compile(switched)
	s.save()
	return nil
}

func (s *server) save() {
	writeJSON(s.preparedFile(), s.prepared)
}

// walk visits the files that Go would see.
func (s *server) walk(visit func(path string, entry fs.DirEntry)) {
	must(filepath.WalkDir(s.Root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil
		}
		if name := entry.Name(); !entry.IsDir() {
			visit(path, entry)
		} else if !contains(path, s.directory) &&
			(name == "vendor" || name == "testdata" || name[0] == '.') {
			return filepath.SkipDir
		}
		return nil
	}))
}
