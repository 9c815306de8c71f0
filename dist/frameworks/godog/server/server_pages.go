package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// tellPages gives the mutant to the relay through which pages ask for it. The mark beside it makes
// a page that is already open report its points again.
func (s *server) tellPages(mutant int) {
	if os.Getenv("KILLGATE_PAGES") == "" {
		return
	}
	state := fmt.Sprintf("%12d%12d", mutant, time.Now().Nanosecond())
	must(os.WriteFile(filepath.Join(s.own, "active"), []byte(state), 0o666))
}

// takePagePoints gives what pages have reported since the last call.
func (s *server) takePagePoints() (points []int) {
	path := filepath.Join(s.own, "trace")
	text, _ := os.ReadFile(path)
	os.Remove(path)
	for _, line := range strings.Fields(string(text)) {
		if point, err := strconv.Atoi(line); err == nil {
			points = append(points, point)
		}
	}
	return points
}
