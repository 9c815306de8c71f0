package killgate

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"sort"
	"strings"
	"time"
)

const (
	mostItems      = 200
	mostCharacters = 20_000
	deepest        = 8
)

var (
	errorType = reflect.TypeOf((*error)(nil)).Elem()
	timeType  = reflect.TypeOf(time.Time{})
)

func dynamic(value reflect.Value) reflect.Value {
	if value.Kind() == reflect.Interface {
		return value.Elem()
	}
	return value
}

func typeOf(value reflect.Value) string {
	switch kind := value.Kind(); {
	case kind == reflect.Invalid || kind == reflect.Ptr && value.IsNil():
		return "null"
	case value.Type().Implements(errorType):
		return "object"
	case value.Type() == timeType:
		return "scalar"
	case kind == reflect.Bool:
		return "boolean"
	case value.CanInt() || value.CanUint() || value.CanFloat():
		return "number"
	case kind == reflect.String,
		kind == reflect.Slice && value.Type().Elem().Kind() == reflect.Uint8:
		return "text"
	case kind == reflect.Slice || kind == reflect.Array:
		return "list"
	case kind == reflect.Map:
		return "map"
	}
	return "object"
}

// textOf shows a value as JSON. It calls no method of the value, since that would run the project's
// code.
func textOf(value reflect.Value) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.Encode((&viewer{left: 10 * mostItems}).plain(value, 0))
	text := strings.TrimSuffix(out.String(), "\n")
	if len(text) > mostCharacters {
		return text[:mostCharacters]
	}
	return text
}

// viewer counts down the parts that it may still open.
type viewer struct{ left int }

func (v *viewer) plain(value reflect.Value, depth int) interface{} {
	value = dynamic(value)
	if v.left--; v.left < 0 || depth >= deepest {
		return "<object>"
	}
	switch typeOf(value) {
	case "null":
		return nil
	case "boolean":
		return value.Bool()
	case "number":
		return plainNumber(value)
	case "text":
		return plainText(value)
	case "list":
		items := []interface{}{}
		for index := 0; index < value.Len() && index < mostItems; index++ {
			items = append(items, v.plain(value.Index(index), depth+1))
		}
		return items
	case "map":
		return v.entries(value, depth+1)
	case "scalar":
		if value.CanInterface() {
			return value.Interface().(time.Time).Format(time.RFC3339Nano)
		}
	}
	return v.object(value, depth+1)
}

func plainText(value reflect.Value) string {
	if value.Kind() == reflect.String {
		return value.String()
	}
	return string(value.Bytes())
}

func plainNumber(value reflect.Value) interface{} {
	switch {
	case value.CanInt():
		return value.Int()
	case value.CanUint():
		return value.Uint()
	case math.IsNaN(value.Float()) || math.IsInf(value.Float(), 0):
		return fmt.Sprint(value.Float())
	}
	return value.Float()
}

// entries goes by the order of the keys, so that a map which is cut short reads the same each time.
func (v *viewer) entries(value reflect.Value, depth int) map[string]interface{} {
	items, names := map[string]reflect.Value{}, []string{}
	for entry := value.MapRange(); entry.Next(); {
		name := fmt.Sprint((&viewer{left: mostItems}).plain(entry.Key(), depth))
		items[name], names = entry.Value(), append(names, name)
	}
	sort.Strings(names)
	shown := map[string]interface{}{}
	for index := 0; index < len(names) && index < mostItems; index++ {
		shown[names[index]] = v.plain(items[names[index]], depth)
	}
	return shown
}

func (v *viewer) object(value reflect.Value, depth int) interface{} {
	target := reflect.Indirect(value)
	switch kind := target.Type(); {
	case value.Type().Implements(errorType):
		return "<error>"
	case kind.String() == "bytes.Buffer" || kind.String() == "strings.Builder":
		return plainText(target.FieldByName("buf"))
	case value.Kind() == reflect.Ptr && (kind.Kind() != reflect.Struct || kind == timeType):
		return v.plain(target, depth)
	case !isRecord(kind):
		return "<" + kind.String() + ">"
	}
	shown := map[string]interface{}{}
	for index := 0; index < target.NumField(); index++ {
		shown[target.Type().Field(index).Name] = v.plain(target.Field(index), depth)
	}
	return shown
}

// A struct with a lock or a channel is shared, and to read its maps while they change would end the
// process. Those of the standard library hold machinery rather than results.
func isRecord(kind reflect.Type) bool {
	if kind.Kind() != reflect.Struct || isStandard(kind.PkgPath()) {
		return false
	}
	for index := 0; index < kind.NumField(); index++ {
		field := kind.Field(index).Type
		isFromSync := strings.HasPrefix(strings.TrimPrefix(field.String(), "*"), "sync.")
		if field.Kind() == reflect.Chan || isFromSync {
			return false
		}
	}
	return true
}

// A module's own path can lack a dot too, so the packages are named.
func isStandard(path string) bool {
	first := strings.SplitN(path, "/", 2)[0]
	const packages = " bufio context crypto database io log net os reflect regexp sync testing time "
	return first != "" && strings.Contains(packages, " "+first+" ")
}
