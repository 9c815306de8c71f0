package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"sort"
	"strings"
)

// The functions that make a new error, by their package.
var errorMakers = map[string][]string{
	"errors":                {"New"},
	"fmt":                   {"Errorf"},
	"github.com/pkg/errors": {"New", "Errorf", "Wrap", "Wrapf"},
	"golang.org/x/xerrors":  {"New", "Errorf"},
}

var mayMakeErrors = regexp.MustCompile(`errors"|\.Errorf\(`)

type insertion struct {
	at   token.Pos
	text string
}

func (s *server) overlayFile() string {
	return filepath.Join(s.scratch, "overlay.json")
}

// markErrors has the project's code tell of each error that it makes, which is how an assertion is
// known, and an error that source returns on purpose. The files stay as they are: the compiler is
// given an overlay, with the same lines.
func (s *server) markErrors() {
	overlay := map[string]string{}
	s.walk(func(file string, _ fs.DirEntry) {
		if !strings.HasSuffix(file, ".go") {
			return
		}
		text, _ := os.ReadFile(file)
		marked := withErrorsMarked(string(text), slices.Contains(s.TestCode, relative(s.Root, file)))
		if !s.moduleOf(file).HasGenerics && watchCall.Match(text) {
			marked = withGenerics(marked)
		}
		if marked == string(text) {
			return
		}
		// Mutants are cut out of a switched file by the places that the compiler names, so it must
		// see that very text.
		if !switchedCopy.Match(text) {
			overlay[file] = filepath.Join(s.scratch, fmt.Sprintf("%x.go", digest(file)))
			file = overlay[file]
		}
		write(file, []byte(marked))
	})
	writeJSON(s.overlayFile(), fields{"Replace": overlay})
}

// withErrorsMarked leaves a file as it is if it makes no error, or is marked already.
func withErrorsMarked(text string, isTest bool) string {
	if !mayMakeErrors.MatchString(text) || strings.Contains(text, "_killgateErrors") {
		return text
	}
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", text, 0)
	if err != nil {
		return text
	}
	imports := importsOf(file)
	var insertions []insertion
	var around []ast.Node
	ast.Inspect(file, func(node ast.Node) bool {
		if node == nil {
			around = around[:len(around)-1]
			return true
		}
		if call, isCall := node.(*ast.CallExpr); isCall {
			if from, name := qualified(call.Fun, imports); slices.Contains(errorMakers[from], name) {
				closing := ", nil)"
				if isTest {
					closing = ", " + passedOn(call, around) + ")"
				}
				opening := insertion{call.Pos(), "_killgateErrors.Made("}
				insertions = append(insertions, opening, insertion{call.End(), closing})
			}
		}
		around = append(around, node)
		return true
	})
	if len(insertions) == 0 {
		return text
	}
	runtimeImport := fmt.Sprintf("; import _killgateErrors %q", runtimePath)
	insertions = append(insertions, insertion{file.Name.End(), runtimeImport})
	sort.SliceStable(insertions, func(a, b int) bool { return insertions[a].at > insertions[b].at })
	for _, one := range insertions {
		offset := files.Position(one.at).Offset
		text = text[:offset] + one.text + text[offset:]
	}
	return text
}

// passedOn names err in `if err != nil { return fmt.Errorf("saving: %v", err) }`, which checks
// nothing of its own.
func passedOn(call *ast.CallExpr, around []ast.Node) string {
	if len(around) < 3 {
		return "nil"
	}
	guard, isGuarded := around[len(around)-3].(*ast.IfStmt)
	if !isGuarded || guard.Body != around[len(around)-2] {
		return "nil"
	}
	test, compares := guard.Cond.(*ast.BinaryExpr)
	comparesWithNil := compares && test.Op == token.NEQ && nameOf(test.Y) == "nil"
	if !comparesWithNil || !namesIn(call)[nameOf(unwatched(test.X))] {
		return "nil"
	}
	return nameOf(unwatched(test.X))
}

// importsOf gives the paths of a file's imports, by the names that it most likely knows them by.
func importsOf(file *ast.File) map[string]string {
	imports := map[string]string{}
	for _, spec := range file.Imports {
		from := strings.Trim(spec.Path.Value, "\"`")
		if spec.Name != nil {
			imports[spec.Name.Name] = from
		} else {
			imports[path.Base(from)] = from
		}
	}
	return imports
}

// qualified gives the package and the name in `package.Name`. A local variable can hide the
// package.
func qualified(node ast.Node, imports map[string]string) (from, name string) {
	if selector, selects := node.(*ast.SelectorExpr); selects {
		if owner, isName := selector.X.(*ast.Ident); isName && owner.Obj == nil {
			return imports[owner.Name], selector.Sel.Name
		}
	}
	return "", ""
}

func nameOf(node ast.Node) string {
	if name, isName := node.(*ast.Ident); isName {
		return name.Name
	}
	return ""
}

func namesIn(root ast.Node) map[string]bool {
	names := map[string]bool{}
	ast.Inspect(root, func(node ast.Node) bool {
		if name := nameOf(node); name != "" {
			names[name] = true
		}
		return true
	})
	return names
}
