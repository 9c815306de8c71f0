package main

import (
	"regexp"
	"strings"
)

// arguments are the runner-args, which are those of `go test`, sorted by who needs them.
type arguments struct {
	packages, buildFlags, testFlags []string
	// The values of -run and -skip.
	only, skip string
	short      bool
}

var (
	buildFlag = regexp.MustCompile(`^(tags|race|msan|asan|mod|trimpath|buildvcs|(asm|gc|ld)flags)$`)
	// Repeating, timing, shuffling and coverage would only get in the way.
	idleFlag = regexp.MustCompile(
		`^(v|json|count|timeout|p|parallel|cpu|shuffle|failfast|vet|cover\w*)$`)
	withValue = regexp.MustCompile(
		`^(tags|mod|\w+flags|run|skip|count|timeout|p|parallel|cpu|shuffle|vet|cover\w+)$`)
)

func parseArguments(words []string) (parsed arguments) {
	for len(words) > 0 {
		word := words[0]
		words = words[1:]
		bare := strings.TrimPrefix(strings.TrimLeft(word, "-"), "test.")
		name, value, hasValue := strings.Cut(bare, "=")
		isFlag := strings.HasPrefix(word, "-")
		if isFlag && !hasValue && withValue.MatchString(name) && len(words) > 0 {
			value, words = words[0], words[1:]
			word += "=" + value
		}
		switch {
		// As with `go test`, whatever follows a flag that it does not know is the binary's.
		case !isFlag && len(parsed.testFlags) > 0:
			parsed.testFlags = append(parsed.testFlags, word)
		case !isFlag:
			parsed.packages = append(parsed.packages, word)
		case name == "args":
			parsed.testFlags, words = append(parsed.testFlags, words...), nil
		case name == "run":
			parsed.only = value
		case name == "skip":
			parsed.skip = value
		case name == "short":
			parsed.short = true
		case buildFlag.MatchString(name):
			parsed.buildFlags = append(parsed.buildFlags, word)
		case !idleFlag.MatchString(name):
			parsed.testFlags = append(parsed.testFlags, word)
		}
	}
	return parsed
}

// selects says whether -run lets a top-level test run.
func (a arguments) selects(test string) bool {
	top, _, _ := strings.Cut(a.only, "/")
	matches, err := regexp.MatchString(top, test)
	return matches || err != nil
}

// flagsFor gives the flags with which a binary runs one test, or none but its TestMain.
func (a arguments) flagsFor(test string) []string {
	pattern := "^" + test + "$"
	if _, subtests, narrowed := strings.Cut(a.only, "/"); narrowed {
		pattern += "/" + subtests
	}
	flags := []string{"-test.paniconexit0", "-test.run=" + pattern}
	if a.skip != "" {
		flags = append(flags, "-test.skip="+a.skip)
	}
	if a.short {
		flags = append(flags, "-test.short")
	}
	return append(flags, a.testFlags...)
}
