package main

import (
	"go/ast"
	"regexp"
	"strings"
)

var (
	genericVersion  = regexp.MustCompile(`(?m)^\s*go\s+1\.(1[89]|[2-9]\d|\d{3})`)
	watchCall       = regexp.MustCompile(`\b_killgate\.(Answer|Received|ReceivedAt|Two|Three)\(`)
	buildConstraint = regexp.MustCompile(`(?m)^//go:build ([^\r\n]*)`)
)

// withGenerics lets a file of an old module call our generic functions: a constraint raises that
// file's version of Go.
func withGenerics(text string) string {
	if buildConstraint.MatchString(text) {
		return buildConstraint.ReplaceAllString(text, "//go:build go1.18 && ($1)")
	}
	return "//go:build go1.18\n\n" + strings.TrimPrefix(text, "\uFEFF")
}

// unwatched gives the err of `_killgate.Answer(7, err)`.
func unwatched(node ast.Expr) ast.Expr {
	if call, isCall := node.(*ast.CallExpr); isCall {
		if callee, selects := call.Fun.(*ast.SelectorExpr); selects && nameOf(callee.X) == "_killgate" {
			return call.Args[len(call.Args)-1]
		}
	}
	return node
}
