package killgate

import (
	"bytes"
	"io"
	"reflect"
	"sync"
	"time"
)

const (
	// A body that takes longer than this is a stream.
	bodyTime           = time.Second
	switchingProtocols = 101
)

// contentOf gives the status and the body of a response, and any other value as it is. Responses
// are known by name, since to import net/http would slow the linking of every program.
func contentOf(value reflect.Value) reflect.Value {
	response := reflect.Indirect(value)
	if response.Kind() != reflect.Struct {
		return value
	}
	content := map[string]interface{}{}
	switch response.Type().PkgPath() + "." + response.Type().Name() {
	case "net/http/httptest.ResponseRecorder":
		content["status"] = response.FieldByName("Code").Int()
		content["body"] = response.FieldByName("Body").Interface()
	case "net/http.Response":
		status, body := response.FieldByName("StatusCode").Int(), response.FieldByName("Body")
		content["status"] = status
		if body.CanSet() && !body.IsNil() && status != switchingProtocols {
			content["body"] = bodyOf(body.Addr().Interface().(*io.ReadCloser))
		}
	default:
		return value
	}
	return reflect.ValueOf(content)
}

// bodyOf reads a body, and leaves one in its place that gives the same bytes. A stream shows as
// nil.
func bodyOf(body *io.ReadCloser) interface{} {
	ahead, isKnown := (*body).(*readAhead)
	if !isKnown {
		ahead = &readAhead{ReadCloser: *body, changed: sync.NewCond(&sync.Mutex{})}
		*body = ahead
		filled := make(chan bool, 1)
		go func() { ahead.fill(); filled <- true }()
		select {
		case <-filled:
			ahead.whole = string(ahead.read)
		case <-time.After(bodyTime):
		}
	}
	return ahead.whole
}

// readAhead passes on the start of a body as it arrives, and keeps it.
type readAhead struct {
	io.ReadCloser
	changed *sync.Cond
	whole   interface{}

	read     []byte
	unread   bytes.Buffer
	err      error
	isFilled bool
}

func (r *readAhead) fill() {
	for chunk := make([]byte, 4096); !r.isFilled; {
		count, err := r.ReadCloser.Read(chunk)
		r.changed.L.Lock()
		r.read, r.err = append(r.read, chunk[:count]...), err
		r.unread.Write(chunk[:count])
		r.isFilled = err != nil || len(r.read) >= mostCharacters
		r.changed.L.Unlock()
		r.changed.Broadcast()
	}
}

func (r *readAhead) Read(into []byte) (int, error) {
	r.changed.L.Lock()
	defer r.changed.L.Unlock()
	for r.unread.Len() == 0 && !r.isFilled {
		r.changed.Wait()
	}
	if r.unread.Len() > 0 {
		return r.unread.Read(into)
	}
	if r.err != nil {
		return 0, r.err
	}
	return r.ReadCloser.Read(into)
}
