package killgate

import (
	"math"
	"reflect"
	"strings"
	"time"
)

// wrongValue makes another value of the same type. There is none for a struct, a pointer, an error
// or nil.
func wrongValue(
	value reflect.Value, variant string, depth int,
) (other reflect.Value, possible bool) {
	value = dynamic(value)
	kind := typeOf(value)
	if kind == "null" || kind == "object" || depth > deepest {
		return value, false
	}
	other = reflect.New(value.Type()).Elem()
	switch kind {
	case "boolean":
		other.SetBool(!value.Bool())
	case "number":
		return other, setWrongNumber(other, value, variant)
	case "scalar":
		other = reflect.ValueOf(value.Interface().(time.Time).AddDate(0, 0, 1))
	case "text":
		setWrongText(other, plainText(value), variant)
	case "list":
		return wrongList(value, variant, depth+1)
	case "map":
		return wrongMap(value, variant, depth+1)
	}
	return other, true
}

func setWrongNumber(other, value reflect.Value, variant string) bool {
	number, least := value.Convert(reflect.TypeOf(0.0)).Float(), 1.0
	if value.CanFloat() {
		least = number / 1000
	}
	far, wrong := 9*math.Abs(number)+7, number+1
	switch {
	case variant == "down":
		wrong = number - 1
	case variant == "far-up":
		wrong = number + far
	// Zero would fail a mere test for a value, so a positive number stays positive.
	case variant == "far-down" && number > 0:
		wrong = least
	case variant == "far-down":
		wrong = number - far
	}
	other.Set(reflect.ValueOf(wrong).Convert(value.Type()))
	// A small or unsigned type may have no room for it.
	return value.CanFloat() || other.Convert(reflect.TypeOf(0.0)).Float() == wrong
}

func setWrongText(other reflect.Value, text, variant string) {
	wrong := strings.Repeat("x", 7)
	if variant == "more" {
		wrong = text + "x"
	} else if len(text) == len(wrong) {
		wrong += "x"
	}
	if other.Kind() == reflect.String {
		other.SetString(wrong)
	} else {
		other.SetBytes([]byte(wrong))
	}
}

// extra makes an item to add to a list or a map.
func extra(kind reflect.Type, depth int) reflect.Value {
	if text := reflect.ValueOf("x"); text.Type().AssignableTo(kind) {
		return text
	}
	if kind.Kind() == reflect.Ptr {
		return reflect.New(kind.Elem())
	}
	if other, possible := wrongValue(reflect.Zero(kind), "more", depth); possible {
		return other
	}
	return reflect.Zero(kind)
}

func wrongItem(item reflect.Value, variant string, depth int) (reflect.Value, bool) {
	if variant == "more" || typeOf(dynamic(item)) == "null" {
		return item, true
	}
	return wrongValue(item, variant, depth)
}

func wrongList(value reflect.Value, variant string, depth int) (reflect.Value, bool) {
	other := reflect.New(value.Type()).Elem()
	if value.Kind() == reflect.Slice {
		other = reflect.MakeSlice(value.Type(), value.Len(), value.Len())
	}
	for index := 0; index < value.Len(); index++ {
		item, possible := wrongItem(value.Index(index), variant, depth)
		if !possible {
			return value, false
		}
		other.Index(index).Set(item)
	}
	if value.Kind() == reflect.Slice && (variant == "more" || value.Len() == 0) {
		other = reflect.Append(other, extra(value.Type().Elem(), depth))
	}
	return other, true
}

func wrongMap(value reflect.Value, variant string, depth int) (reflect.Value, bool) {
	other := reflect.MakeMap(value.Type())
	for entry := value.MapRange(); entry.Next(); {
		key := entry.Key()
		item, possible := wrongItem(entry.Value(), variant, depth)
		if !possible {
			return value, false
		}
		if variant != "more" && key.Kind() == reflect.String {
			key = reflect.ValueOf("x" + key.String()).Convert(key.Type())
		}
		other.SetMapIndex(key, item)
	}
	if variant == "more" || value.Len() == 0 {
		other.SetMapIndex(extra(value.Type().Key(), depth), extra(value.Type().Elem(), depth))
	}
	return other, true
}
