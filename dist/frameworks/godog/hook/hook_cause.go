package godog

import (
	"errors"
	"reflect"
	"runtime"
	"strings"

	killgate "killgate.invalid/runtime"
)

func killgateAssertion(message string) killgateFields {
	return killgateFields{"signal": "assertion", "message": message}
}

// killgateDescribe says how an error came about, and in which file. The host knows whether that is
// test code.
func killgateDescribe(err error, t *testingT) killgateFields {
	file := ""
	if panicked, isPanic := err.(*traceError); isPanic {
		file = killgateRaiser(*panicked.stack)
	} else if t != nil && t.failed {
		return killgateAssertion(err.Error())
	} else {
		file = killgateMaker(err)
	}
	return killgateFields{"signal": "raise", "file": file, "message": err.Error()}
}

// godog wraps the error of a hook in its own words.
func killgateDescribeHook(err error) killgateFields {
	inner := errors.Unwrap(err)
	_, known := killgate.OriginOf(err)
	if known || inner == nil || !strings.Contains(err.Error(), " hook failed: ") {
		return killgateDescribe(err, nil)
	}
	described := killgateDescribeHook(inner)
	described["message"] = err.Error()
	return described
}

// killgateRaiser gives the file that called panic. For a nil pointer, a bad index and the like,
// that is the runtime's.
func killgateRaiser(stack []uintptr) string {
	frames := runtime.CallersFrames(stack)
	for {
		if frame, more := frames.Next(); frame.Function != "runtime.gopanic" || !more {
			return frame.File
		}
	}
}

// An error has no stack. The project tells of those that it makes, and any other is known by where
// its type is declared.
func killgateMaker(err error) string {
	if origin, known := killgate.OriginOf(err); origin.Cause != nil {
		return killgateMaker(origin.Cause)
	} else if known {
		return origin.File
	}
	kind := reflect.TypeOf(err)
	joined, isJoined := err.(interface{ Unwrap() []error })
	if isJoined && kind.String() == "*errors.joinError" {
		return killgateMaker(joined.Unwrap()[0])
	}
	method, _ := kind.MethodByName("Error")
	if kind.Kind() == reflect.Ptr {
		// A pointer has generated wrappers for the methods of its value.
		if own, declared := kind.Elem().MethodByName("Error"); declared {
			method = own
		}
	}
	function := runtime.FuncForPC(method.Func.Pointer())
	file, _ := function.FileLine(function.Entry())
	return file
}
