package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	switchedCopy  = regexp.MustCompile(`(?s)/\*killgate<(\d+)\*/.*?/\*killgate>\*/`)
	failedPackage = regexp.MustCompile(`(?m)^# (\S+)`)
	compilerError = regexp.MustCompile(`(?m)^(\S.*?\.go):(\d+):(\d+): `)
)

func digest(text string) []byte {
	sum := sha256.Sum256([]byte(text))
	return sum[:8]
}

func runGo(folder string, args ...string) (string, error) {
	var complaints strings.Builder
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = folder, &complaints
	output, err := command.Output()
	var exit *exec.ExitError
	// A compiler that was killed has said nothing about the code.
	hasExited := errors.As(err, &exit) && exit.ExitCode() >= 0
	if err != nil && (!hasExited || strings.Contains(complaints.String(), ": signal: ")) {
		must(fmt.Errorf("go: %w\n%s", err, &complaints))
	}
	if err != nil {
		err = errors.New(strings.TrimSpace(complaints.String()))
	}
	return string(output), err
}

// goTool trims paths where it can: Go's cache goes by content, and then serves every copy and every
// worker.
func (s *server) goTool(folder, verb string, args ...string) (string, error) {
	flags := append([]string{verb, fmt.Sprintf("-trimpath=%t", !s.NeedsPaths)}, s.buildFlags...)
	return runGo(folder, append(flags, args...)...)
}

// compile compiles the packages in some folders, and cuts out each switched mutant that keeps one
// from compiling.
func (s *server) compile(folders []string) error {
	byModule := map[string][]string{}
	for _, folder := range folders {
		if home := s.moduleOf(folder).Folder; home != "" && !slices.Contains(byModule[home], folder) {
			byModule[home] = append(byModule[home], folder)
		}
	}
	var failures []error
	for home, packages := range byModule {
		args := append([]string{"list", "-export", "-overlay=" + s.overlayFile()}, packages...)
		err := s.cutting(home, args)
		if err != nil && failedPackage.MatchString(err.Error()) {
			failures = append(failures, err)
		}
	}
	return errors.Join(failures...)
}

// cutting runs a command of go until no error that it reports lies in a switched mutant.
func (s *server) cutting(folder string, args []string) error {
	for {
		_, err := s.goTool(folder, args[0], args[1:]...)
		complete := err
		// Lifting the limit on errors for every build would make other keys for the cache.
		if err != nil && !s.Plain && strings.Contains(err.Error(), "too many errors") {
			flags := []string{}
			for _, failed := range failedPackage.FindAllStringSubmatch(err.Error(), -1) {
				flags = append(flags, "-gcflags="+failed[1]+"=-e")
			}
			_, complete = s.goTool(folder, args[0], append(flags, args[1:]...)...)
		}
		if complete == nil || !s.cutOut(folder, complete.Error()) {
			return err
		}
	}
}

func (s *server) cutOut(folder, complaints string) (cut bool) {
	places := map[string][][]string{}
	for _, found := range compilerError.FindAllStringSubmatch(complaints, -1) {
		file := found[1]
		if !filepath.IsAbs(file) {
			file = filepath.Join(folder, file)
		}
		places[file] = append(places[file], found[2:])
	}
	for file, some := range places {
		text, _ := os.ReadFile(file)
		offsets := offsetsIn(text, some)
		copies := switchedCopy.FindAllSubmatchIndex(text, -1)
		before := len(text)
		for index := len(copies) - 1; index >= 0; index-- {
			at := copies[index]
			isInCopy := func(offset int) bool { return at[0] <= offset && offset < at[1] }
			if slices.ContainsFunc(offsets, isInCopy) {
				number, _ := strconv.Atoi(string(text[at[2]:at[3]]))
				s.Refused = append(s.Refused, number)
				text = slices.Delete(text, at[0], at[1])
			}
		}
		if len(text) < before {
			write(file, text)
			s.save()
			cut = true
		}
	}
	return cut
}

func offsetsIn(text []byte, places [][]string) (offsets []int) {
	starts := []int{0}
	for _, line := range bytes.SplitAfter(text, []byte("\n")) {
		starts = append(starts, starts[len(starts)-1]+len(line))
	}
	for _, place := range places {
		line, _ := strconv.Atoi(place[0])
		column, _ := strconv.Atoi(place[1])
		if 0 < line && line < len(starts) {
			offsets = append(offsets, starts[line-1]+column-1)
		}
	}
	return offsets
}

// compileRewritten compiles a written mutant outside the folders whose tests were built, since only
// a program that the steps build may hold it. Their failure to build that would count as a kill.
func (s *server) compileRewritten(binaries map[string]string) error {
	prepared, err := os.Stat(s.preparedFile())
	must(err)
	var folders []string
	s.walk(func(path string, entry fs.DirEntry) {
		info, err := entry.Info()
		if err == nil && strings.HasSuffix(path, ".go") && info.ModTime().After(prepared.ModTime()) {
			folders = append(folders, filepath.Dir(path))
		}
	})
	isBuilt := func(folder string) bool { return binaries[relative(s.Root, folder)] != "" }
	return s.compile(slices.DeleteFunc(folders, isBuilt))
}

// binaryFor builds the tests of a folder. Only plain mode changes a copy's files, so only it asks
// go again.
func (s *server) binaryFor(folder string, mutated bool) (string, error) {
	// go links nothing while a binary is up to date, so the unmutated one is kept apart.
	variant := fmt.Sprintf("%x-%t", digest(folder), s.Plain && mutated)
	binary := filepath.Join(s.scratch, variant, filepath.Base(folder)+".test")
	built := binary + ".built"
	if !s.Plain && exists(built) {
		return binary, nil
	}
	// A written mutant or a build command may have changed files since they were marked.
	s.markErrors()
	args := []string{"test", "-c", "-vet=off", "-overlay=" + s.overlayFile(), "-o=" + binary}
	if !strings.Contains(os.Getenv("GOFLAGS")+strings.Join(s.buildFlags, " "), "-ldflags") {
		args = append(args, "-ldflags=-s -w")
	}
	if err := s.cutting(filepath.Join(s.Root, folder), args); err != nil {
		return "", err
	}
	write(built, nil)
	return binary, nil
}
