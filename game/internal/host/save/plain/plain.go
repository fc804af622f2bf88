// Package plain turns plain values into bytes and back: booleans, numbers, strings, arrays, slices and structs of them.
//
// Unlike encoding/gob it takes private fields too, so a package can be saved without opening up its types. It leaves out
// fields that refer to something else (pointers, maps, functions, interfaces): their owners save ids in their place.
//
// Fields are matched by name. One that the bytes lack stays zero, so a struct may gain fields; it must not lose or rename one.
//
//	number   a signed varint; a boolean is 0 or 1, and a float is its 64 bits
//	string   its length, then its bytes; so are arrays and slices of bytes, and what has a MarshalBinary method
//	list     its length, then its elements
//	struct   the number of its layout, from 0; at a layout's first use, the list of its field names; then those fields
package plain

import (
	"encoding"
	"reflect"
)

// isPlain reports whether a field of a type is saved.
func isPlain(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array, reflect.Slice:
		return isPlain(t.Elem())
	case reflect.Pointer, reflect.Map, reflect.Func, reflect.Interface, reflect.Chan:
		return false
	}
	return true
}

// selfSaving is a type that knows its own bytes, as the standard library's random sources do.
type selfSaving interface {
	encoding.BinaryMarshaler
	encoding.BinaryUnmarshaler
}

func savesItself(t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[selfSaving]())
}

// open returns a value as if no private field had led to it.
func open(value reflect.Value) reflect.Value {
	if value.CanSet() {
		return value
	}
	return reflect.NewAt(value.Type(), value.Addr().UnsafePointer()).Elem()
}
