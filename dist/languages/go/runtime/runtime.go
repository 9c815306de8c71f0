// Package killgate is what instrumented Go calls: the switch, the trace, the loop guard and the
// watch on answers.
//
// Every process reads the active mutant as it starts and appends its trace to one file, so a
// program that the steps start needs nothing more than the tests do, and need not end cleanly. Its
// module declares Go 1.16, so that any module can require it.
package killgate

import (
	"fmt"
	"os"
	"reflect"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
)

// NoStep stands for a hook, or any other time at which no step runs.
const NoStep = -1

// The value is the mutant's number, a space, and the path of the trace if one is wanted.
const variable = "KILLGATE_GO"

// Active is the number of the mutant that is switched on.
var Active, tracePath = settings()

type call struct {
	caller uintptr
	point  int
	step   int32
}

var (
	ticks, maxTicks int64
	step            int32 = NoStep
	// A bit for each point. Only the pages that are touched take memory.
	seen [1 << 22]uint32

	lock      sync.Mutex
	onEndless func()
	trace     *os.File
	loading   = map[int]bool{}
	calls     = map[call]bool{}
	origins   = map[error]Origin{}
	// The points whose bits are set.
	hits []int
)

func settings() (int, string) {
	value, found := os.LookupEnv(variable)
	if !found {
		value = inherited(strconv.Itoa(os.Getppid()))
	}
	fields := append(strings.SplitN(value, " ", 2), "")
	number, _ := strconv.Atoi(fields[0])
	return number, fields[1]
}

// inherited looks through a process and its ancestors, since steps often give a program an
// environment of its own.
func inherited(process string) string {
	environment, _ := os.ReadFile("/proc/" + process + "/environ")
	for _, entry := range strings.Split(string(environment), "\x00") {
		if strings.HasPrefix(entry, variable+"=") {
			return entry[len(variable)+1:]
		}
	}
	status, _ := os.ReadFile("/proc/" + process + "/status")
	if halves := strings.SplitN(string(status), "\nPPid:", 2); len(halves) == 2 {
		return inherited(strings.Fields(halves[1])[0])
	}
	return ""
}

// Hit reports a point. It gives true, so that it can stand in a condition.
func Hit(point int) bool {
	word, bit := &seen[point/32], uint32(1)<<uint(point%32)
	if tracePath == "" || atomic.LoadUint32(word)&bit != 0 {
		return true
	}
	early := initializing()
	lock.Lock()
	defer lock.Unlock()
	if !early {
		atomic.StoreUint32(word, *word|bit)
		hits = append(hits, point)
		write("hit", point, NoStep, "")
	} else if !loading[point] {
		loading[point] = true
		write("load", point, NoStep, "")
	}
	return true
}

// While packages initialize, the stack ends in runtime.doInit, runtime.main and runtime.goexit.
func initializing() bool {
	var stack [128]uintptr
	depth := runtime.Callers(0, stack[:])
	return runtime.FuncForPC(stack[depth-3]-1).Name() == "runtime.doInit"
}

// Enter reports the entry of an exported function, and who called it.
func Enter(point int) {
	Hit(point)
	var stack [1]uintptr
	if tracePath == "" || runtime.Callers(3, stack[:]) == 0 {
		return
	}
	this := call{stack[0], point, atomic.LoadInt32(&step)}
	lock.Lock()
	defer lock.Unlock()
	if !calls[this] {
		calls[this] = true
		frame, _ := runtime.CallersFrames([]uintptr{this.caller}).Next()
		write("call", point, this.step, frame.File)
	}
}

func write(kind string, point int, step int32, file string) {
	if trace == nil {
		trace, _ = os.OpenFile(tracePath, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	}
	fmt.Fprintf(trace, "%s %d %d %q\n", kind, point, step, file)
}

// BeginScenario starts the trace of the next scenario in this process.
func BeginScenario(index int) {
	if tracePath == "" {
		return
	}
	lock.Lock()
	defer lock.Unlock()
	for _, point := range hits {
		atomic.StoreUint32(&seen[point/32], 0)
	}
	hits, calls = nil, map[call]bool{}
	write("begin", index, NoStep, "")
}

// Tick counts a turn of a loop.
func Tick() {
	if most := atomic.LoadInt64(&maxTicks); atomic.AddInt64(&ticks, 1) > most && most > 0 {
		lock.Lock()
		end := onEndless
		lock.Unlock()
		end()
	}
}

// Limit starts the count of turns anew. With a limit of 0 there is none.
func Limit(most int64, end func()) {
	lock.Lock()
	defer lock.Unlock()
	onEndless = end
	atomic.StoreInt64(&ticks, 0)
	atomic.StoreInt64(&maxTicks, most)
}

// Ticks gives the turns since the last Limit.
func Ticks() int64 {
	return atomic.LoadInt64(&ticks)
}

// SetStep says which step is running.
func SetStep(index int) {
	atomic.StoreInt32(&step, int32(index))
}

// Origin is the file that made an error, and the error that it only passed on, if any.
type Origin struct {
	File  string
	Cause error
}

// Made notes that the caller made an error.
func Made(err error, cause interface{}) error {
	_, file, _, _ := runtime.Caller(1)
	passedOn, _ := cause.(error)
	if err != nil {
		lock.Lock()
		defer lock.Unlock()
		origins[err] = Origin{file, passedOn}
	}
	return err
}

// OriginOf says where an error came from, if Made was told of it.
func OriginOf(err error) (origin Origin, known bool) {
	// Other kinds of value may be unfit for a map's key.
	if reflect.ValueOf(err).Kind() != reflect.Ptr {
		return origin, false
	}
	lock.Lock()
	defer lock.Unlock()
	origin, known = origins[err]
	return origin, known
}
