package plain

import (
	"encoding/binary"
	"math"
	"reflect"
)

// Encode returns the bytes of a value.
func Encode[T any](value *T) ([]byte, error) {
	e := encoder{layouts: map[reflect.Type]*layout{}}
	e.value(reflect.ValueOf(value).Elem())
	return e.bytes, e.err
}

type encoder struct {
	bytes   []byte
	layouts map[reflect.Type]*layout // nil for a type that saves itself
	defined int
	err     error
}

// layout is the saved fields of one struct type.
type layout struct {
	number int
	fields []int
}

func (e *encoder) number(n int64) { e.bytes = binary.AppendVarint(e.bytes, n) }

func (e *encoder) text(text []byte) {
	e.number(int64(len(text)))
	e.bytes = append(e.bytes, text...)
}

func (e *encoder) value(v reflect.Value) {
	switch kind := v.Kind(); {
	case v.CanInt():
		e.number(v.Int())
	case v.CanUint():
		e.number(int64(v.Uint()))
	case v.CanFloat():
		e.number(int64(math.Float64bits(v.Float())))
	case kind == reflect.Bool && v.Bool():
		e.number(1)
	case kind == reflect.Bool:
		e.number(0)
	case kind == reflect.String:
		e.text([]byte(v.String()))
	case kind == reflect.Struct:
		e.structure(v)
	case v.Type().Elem().Kind() == reflect.Uint8:
		e.text(open(v).Bytes())
	default:
		e.number(int64(v.Len()))
		for i := range v.Len() {
			e.value(v.Index(i))
		}
	}
}

func (e *encoder) structure(v reflect.Value) {
	l, known := e.layouts[v.Type()]
	switch {
	case known && l != nil:
		e.number(int64(l.number))
	case known || savesItself(v.Type()):
		e.layouts[v.Type()] = nil
		bytes, err := open(v).Addr().Interface().(selfSaving).MarshalBinary()
		if e.text(bytes); err != nil {
			e.err = err
		}
		return
	default:
		l = e.define(v.Type())
	}
	for _, i := range l.fields {
		e.value(v.Field(i))
	}
}

func (e *encoder) define(t reflect.Type) *layout {
	l := &layout{number: e.defined}
	for i := range t.NumField() {
		if isPlain(t.Field(i).Type) {
			l.fields = append(l.fields, i)
		}
	}
	e.layouts[t], e.defined = l, e.defined+1
	e.number(int64(l.number))
	e.number(int64(len(l.fields)))
	for _, i := range l.fields {
		e.text([]byte(t.Field(i).Name))
	}
	return l
}
