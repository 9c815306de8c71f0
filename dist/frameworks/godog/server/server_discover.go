package main

import (
	"encoding/json"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// goPackage is an entry of `go list`.
type goPackage struct {
	ImportPath, Dir, Name, ForTest string
	DepOnly                        bool
	Error                          *struct{ Err string }

	Deps, GoFiles, TestGoFiles, XTestGoFiles []string
}

// entrance is a package with tests that may run a suite. The empty name stands for its TestMain.
type entrance struct {
	goPackage
	tests []string
}

var testName = regexp.MustCompile(`^Test(\P{Ll}|$)`)

// discover finds the suites without running anything, since the other tests may be slow or need
// services.
func (s *server) discover() (entrances []entrance, known map[string]goPackage, err error) {
	known = map[string]goPackage{}
	var asked []goPackage
	var broken error
	for _, search := range s.searches() {
		columns := "-json=ImportPath,Dir,Name,ForTest,DepOnly,Error,Deps,GoFiles,TestGoFiles,XTestGoFiles"
		args := append([]string{"-e", "-deps", "-test", columns}, search[1:]...)
		output, err := s.goTool(search[0], "list", args...)
		if err != nil {
			return nil, nil, err
		}
		for packages := json.NewDecoder(strings.NewReader(output)); packages.More(); {
			var one goPackage
			must(packages.Decode(&one))
			// A package that is built anew for a test is listed as "path [path.test]".
			path, _, _ := strings.Cut(one.ImportPath, " ")
			known[path] = one
			if one.Error != nil && broken == nil {
				broken = errors.New(one.Error.Err)
			}
			if !one.DepOnly && one.ForTest == "" && len(one.TestGoFiles)+len(one.XTestGoFiles) > 0 {
				asked = append(asked, one)
			}
		}
	}
	for _, one := range asked {
		if !slices.Contains(known[one.ImportPath+".test"].Deps, godogPath) {
			continue
		}
		tests, err := s.testsWithSuites(one, known)
		if err != nil {
			return nil, nil, err
		}
		if len(tests) > 0 {
			entrances = append(entrances, entrance{one, tests})
		}
	}
	// A package that does not load has no known imports, so it may be the suite's.
	if len(entrances) == 0 {
		return nil, known, broken
	}
	return entrances, known, nil
}

// searches gives folders, each followed by the patterns to look for there.
func (s *server) searches() (searches [][]string) {
	if len(s.packages) > 0 {
		return [][]string{append([]string{s.directory}, s.packages...)}
	}
	for _, one := range s.suiteModules() {
		if contains(one.Folder, s.directory) {
			one.Folder = s.directory
		}
		searches = append(searches, []string{one.Folder, "./..."})
	}
	return searches
}

// testsWithSuites follows names, from each test to a TestSuite or to another package that could
// hold one. A method counts for its type, since a name such as Run says nothing by itself.
func (s *server) testsWithSuites(
	one goPackage, known map[string]goPackage,
) (tests []string, err error) {
	leads, users := map[string]bool{}, map[string][]string{}
	var functions []string
	sources := append(append(slices.Clone(one.GoFiles), one.TestGoFiles...), one.XTestGoFiles...)
	for _, name := range sources {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(one.Dir, name), nil, 0)
		if err != nil {
			return nil, err
		}
		var doors []string
		for _, spec := range file.Imports {
			from := known[strings.Trim(spec.Path.Value, "\"`")]
			if slices.Contains(from.Deps, godogPath) && from.Dir != one.Dir {
				doors = append(doors, from.Name)
				if spec.Name != nil {
					doors = append(doors, spec.Name.Name)
				}
			}
		}
		usesGodog := slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool {
			return strings.Contains(spec.Path.Value, godogPath)
		})
		for _, declaration := range file.Decls {
			owners, names := ownersOf(declaration), namesIn(declaration)
			function, isFunction := declaration.(*ast.FuncDecl)
			if isFunction && function.Recv == nil && strings.HasSuffix(name, "_test.go") {
				functions = append(functions, function.Name.Name)
			}
			for used := range names {
				users[used] = append(users[used], owners...)
				for _, owner := range owners {
					leads[owner] = leads[owner] || usesGodog && used == "TestSuite" || slices.Contains(doors, used)
				}
			}
		}
	}
	for name, does := range leads {
		if does {
			spread(name, leads, users)
		}
	}
	if leads["TestMain"] {
		tests = append(tests, "")
	}
	for _, name := range functions {
		if name != "TestMain" && testName.MatchString(name) && leads[name] && s.selects(name) {
			tests = append(tests, name)
		}
	}
	return tests, nil
}

func spread(name string, leads map[string]bool, users map[string][]string) {
	for _, user := range users[name] {
		if !leads[user] {
			leads[user] = true
			spread(user, leads, users)
		}
	}
}

// ownersOf gives the names through which a declaration is reached.
func ownersOf(declaration ast.Decl) (owners []string) {
	if function, isFunction := declaration.(*ast.FuncDecl); isFunction {
		if function.Recv != nil {
			return []string{receiverOf(function)}
		}
		return []string{function.Name.Name}
	}
	for _, spec := range declaration.(*ast.GenDecl).Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			owners = append(owners, spec.Name.Name)
		case *ast.ValueSpec:
			for _, name := range spec.Names {
				owners = append(owners, name.Name)
			}
		}
	}
	return slices.DeleteFunc(owners, func(name string) bool { return name == "_" })
}

func receiverOf(method *ast.FuncDecl) (name string) {
	ast.Inspect(method.Recv.List[0].Type, func(node ast.Node) bool {
		if name == "" {
			name = nameOf(node)
		}
		return name == ""
	})
	return name
}
