package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
)

func contains(folder, path string) bool {
	return path == folder || strings.HasPrefix(path, folder+"/")
}

func relative(from, to string) string {
	path, err := filepath.Rel(from, to)
	must(err)
	return path
}

func read(path string) []byte {
	text, err := os.ReadFile(path)
	must(err)
	return text
}

func write(path string, text []byte) {
	must(os.MkdirAll(filepath.Dir(path), 0o777))
	must(os.WriteFile(path, text, 0o666))
}

func writeJSON(path string, value any) {
	text, err := json.Marshal(value)
	must(err)
	write(path, text)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
