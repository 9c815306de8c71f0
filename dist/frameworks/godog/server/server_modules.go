package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

const (
	godogPath   = "github.com/cucumber/godog"
	runtimePath = "killgate.invalid/runtime"
	// Before 0.14.1, steps have no T to assert on.
	withoutT = `package godog

type testingT struct{ failed bool }

func getTestingT(interface{}) *testingT { return nil }
`
)

type module struct {
	Folder, Path string
	HasGodog     bool
	// Its version of Go is 1.18 or later.
	HasGenerics bool
}

var (
	moduleLine = regexp.MustCompile(`(?m)^\s*module\s+"?([^\s"]+)`)
	version    = regexp.MustCompile(`@[^/]*`)
	// The two calls in godog's run.go that the hook stands in for.
	hookedCalls = [][2]string{
		{"return runWithOptions(ts.Name, ", "return killgateRun(ts.Name, "},
		{":= runner.concurrent(", ":= killgateConcurrent(&runner, "},
	}
)

func readModule(file string) module {
	text := read(file)
	found := module{Folder: filepath.Dir(file), HasGodog: bytes.Contains(text, []byte(godogPath))}
	found.HasGenerics = genericVersion.Match(text)
	if line := moduleLine.FindSubmatch(text); line != nil {
		found.Path = string(line[1])
	}
	return found
}

// moduleOf gives the innermost module around a folder.
func (s *server) moduleOf(folder string) (found module) {
	for _, one := range s.Modules {
		if contains(one.Folder, folder) && len(one.Folder) > len(found.Folder) {
			found = one
		}
	}
	return found
}

// suiteModules gives the modules, at or below the working directory, that could hold a suite.
func (s *server) suiteModules() (found []module) {
	for _, one := range s.Modules {
		if one.HasGodog && (contains(s.directory, one.Folder) || one == s.moduleOf(s.directory)) {
			found = append(found, one)
		}
	}
	return found
}

// pathOf turns a file's name in a binary into its path from the root. It gives nothing for a file
// of somebody else's.
func (s *server) pathOf(name string) (path string) {
	candidates := []string{name}
	if !filepath.IsAbs(name) {
		candidates, name = nil, version.ReplaceAllString(name, "")
		for _, one := range s.Modules {
			if contains(one.Path, name) {
				candidates = append(candidates, one.Folder+name[len(one.Path):])
			}
		}
	}
	for _, file := range candidates {
		if contains(s.Root, file) && !strings.Contains(file[len(s.Root):], "/vendor/") && exists(file) {
			path = relative(s.Root, file)
		}
	}
	return path
}

// addRuntime edits the modules themselves, so that a `go build` by the steps or by the user finds
// the package too.
func (s *server) addRuntime() {
	home := filepath.Join(s.own, "module")
	copyTo := func(folder string) {
		names := []string{"runtime.go", "answers.go", "responses.go", "showing.go", "wrong.go"}
		for _, name := range names {
			write(filepath.Join(folder, name), read(filepath.Join(s.own, name)))
		}
	}
	write(filepath.Join(home, "go.mod"), []byte("module "+runtimePath+"\n\ngo 1.16\n"))
	copyTo(home)
	add := func(file, format, folder string) {
		write(file, fmt.Appendf(read(file), format, runtimePath, relative(folder, home)))
	}
	s.walk(func(path string, entry fs.DirEntry) {
		folder := filepath.Dir(path)
		if entry.Name() == "go.mod" {
			add(path, "\nrequire %[1]s v0.0.0\n\nreplace %[1]s => %[2]s\n", folder)
		}
		list := filepath.Join(folder, "vendor", "modules.txt")
		vendored := filepath.Join(folder, "vendor", runtimePath)
		isManifest := entry.Name() == "go.mod" || entry.Name() == "go.work"
		if isManifest && exists(list) && !exists(vendored) {
			add(list, "# %[1]s v0.0.0 => %[2]s\n## explicit; go 1.16\n%[1]s\n# %[1]s => %[2]s\n", folder)
			copyTo(vendored)
		}
	})
}

// hookGodog adds our files to the godog that a module uses: in place if it is vendored, and
// otherwise in a copy.
func (s *server) hookGodog(suite module) error {
	output, err := s.goTool(suite.Folder, "list", "-find", "-f={{.Dir}}", godogPath)
	original := strings.TrimSpace(output)
	if err != nil || exists(filepath.Join(original, "hook_suite.go")) {
		return err
	}
	runner := string(read(filepath.Join(original, "run.go")))
	for _, call := range hookedCalls {
		if strings.Count(runner, call[0]) != 1 ||
			!bytes.Contains(read(filepath.Join(original, "suite.go")), []byte("ErrSkip")) {
			version := filepath.Base(original)
			return fmt.Errorf("Killgate cannot hook into %s. It needs godog 0.13 or later.", version)
		}
		runner = strings.Replace(runner, call[0], call[1], 1)
	}
	hooked := original
	if !contains(s.Root, original) {
		hooked = filepath.Join(s.own, fmt.Sprintf("godog-%x", digest(original)))
		copyPackages(original, hooked)
		// `go mod edit` takes no build flags.
		replacement := "-replace=" + godogPath + "=" + relative(suite.Folder, hooked)
		_, err = runGo(suite.Folder, "mod", "edit", replacement)
	}
	write(filepath.Join(hooked, "run.go"), []byte(runner))
	// As it loads, godog runs `go env` for the sake of its own command. That takes longer than many
	// a scenario.
	builder := filepath.Join("internal", "builder", "builder.go")
	source := read(filepath.Join(original, builder))
	patched := bytes.Replace(source, []byte("= findToolDir()"), []byte("= build.ToolDir"), 1)
	write(filepath.Join(hooked, builder), patched)
	if !exists(filepath.Join(original, "testingt.go")) {
		write(filepath.Join(hooked, "hook_no_t.go"), []byte(withoutT))
	}
	ours, _ := os.ReadDir(s.own)
	for _, entry := range ours {
		if strings.HasPrefix(entry.Name(), "hook_") {
			write(filepath.Join(hooked, entry.Name()), read(filepath.Join(s.own, entry.Name())))
		}
	}
	return err
}

func copyPackages(from, to string) {
	must(fs.WalkDir(os.DirFS(from), ".", func(path string, _ fs.DirEntry, err error) error {
		isSource := strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go")
		isCode := path == "go.mod" || isSource
		if target := filepath.Join(to, path); isCode && !exists(target) {
			write(target, read(filepath.Join(from, path)))
		}
		return err
	}))
}
