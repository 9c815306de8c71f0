//go:build go1.18

// The line above allows type parameters in this file, whatever the module's version.

package killgate

import (
	"reflect"
	"sync"
	"sync/atomic"
)

const mostAnswers = 400

// Wrong asks for the answer at a site to be replaced each time that a step gets it.
type Wrong struct {
	Site, Step int
	Variant    string
}

// Watcher follows the values that the steps of one scenario get from the system.
type Watcher struct {
	lock     sync.Mutex
	wrong    *Wrong
	answers  [][]any
	replaced []string
}

var watcher atomic.Value

// BeginWatching starts a watcher for the next scenario.
func BeginWatching(wrong *Wrong) {
	watcher.Store(&Watcher{wrong: wrong, answers: [][]any{}})
}

// EndWatching gives the answers since BeginWatching, and the first that was replaced. Without that
// call there are none.
func EndWatching() (answers [][]any, replaced []string) {
	if ended, _ := watcher.Swap((*Watcher)(nil)).(*Watcher); ended != nil {
		ended.lock.Lock()
		defer ended.lock.Unlock()
		return ended.answers, ended.replaced
	}
	return nil, nil
}

// watching gives no watcher outside a step.
func watching() (*Watcher, int) {
	current, _ := watcher.Load().(*Watcher)
	if index := int(atomic.LoadInt32(&step)); index != NoStep {
		return current, index
	}
	return nil, NoStep
}

func (w *Watcher) record(step, site int, value reflect.Value) {
	w.lock.Lock()
	defer w.lock.Unlock()
	if len(w.answers) < mostAnswers {
		w.answers = append(w.answers, []any{step, site, typeOf(value), textOf(value)})
	}
}

// Answer reports a value that a check looks at, and gives it back or a wrong one in its place.
func Answer[T any](site int, value T) T {
	w, step := watching()
	if w == nil {
		return value
	}
	right := reflect.ValueOf(value)
	w.record(step, site, right)
	if w.wrong == nil || w.wrong.Site != site || w.wrong.Step != step {
		return value
	}
	other, possible := wrongValue(right, w.wrong.Variant, 0)
	if !possible || textOf(other) == textOf(right) {
		return value
	}
	w.lock.Lock()
	defer w.lock.Unlock()
	if w.replaced == nil {
		w.replaced = []string{textOf(right), textOf(other)}
	}
	return other.Interface().(T)
}

// Received reports what a step got back, unless that is only an error or its absence.
func Received[T any](site int, value T) T {
	_, isError := any((*T)(nil)).(*error)
	if w, step := watching(); w != nil && !isError {
		w.record(step, site, contentOf(reflect.ValueOf(value)))
	}
	return value
}

// ReceivedAt is for a value that must not be copied.
func ReceivedAt[T any](site int, variable *T) *T {
	Received(site, *variable)
	return variable
}

// TwoResults holds the results of a call.
type TwoResults[A, B any] struct {
	a A
	b B
}

// Two takes the results of a call.
func Two[A, B any](a A, b B) TwoResults[A, B] {
	return TwoResults[A, B]{a, b}
}

// Received reports each of the results.
func (results TwoResults[A, B]) Received(site int) (A, B) {
	return Received(site, results.a), Received(site, results.b)
}

// ThreeResults holds the results of a call.
type ThreeResults[A, B, C any] struct {
	a A
	b B
	c C
}

// Three takes the results of a call.
func Three[A, B, C any](a A, b B, c C) ThreeResults[A, B, C] {
	return ThreeResults[A, B, C]{a, b, c}
}

// Received reports each of the results.
func (results ThreeResults[A, B, C]) Received(site int) (A, B, C) {
	return Received(site, results.a), Received(site, results.b), Received(site, results.c)
}
