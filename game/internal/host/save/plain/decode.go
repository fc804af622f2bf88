package plain

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"reflect"
)

// mostMemory bounds what the lists of one value may take, whatever lengths its bytes claim.
const mostMemory = 1 << 30

// Decode fills a value, which must be zero, from bytes that Encode made.
func Decode[T any](bytes []byte, value *T) error {
	d := decoder{bytes: bytes, memory: min(mostMemory, 64*len(bytes)+1<<16), selfSaving: map[reflect.Type]bool{}}
	if d.value(reflect.ValueOf(value).Elem()); len(d.bytes) > 0 {
		d.fail(errors.New("there are bytes after the end"))
	}
	return d.err
}

// decoder stops at its first error: it then has no bytes left, and reads zeros.
type decoder struct {
	bytes      []byte
	memory     int
	layouts    []readLayout
	selfSaving map[reflect.Type]bool
	err        error
}

// readLayout is the field names that the bytes give for a struct, and where the type that last used them has those fields.
type readLayout struct {
	names  []string
	target reflect.Type
	fields []int
}

func (d *decoder) fail(err error) {
	if d.bytes = nil; d.err == nil {
		d.err = err
	}
}

func (d *decoder) number() int64 {
	n, size := binary.Varint(d.bytes)
	if size <= 0 {
		d.fail(errors.New("it ends too soon"))
		return 0
	}
	d.bytes = d.bytes[size:]
	return n
}

// length reads the length of something whose every element takes a byte at least.
func (d *decoder) length() int {
	n := d.number()
	if n < 0 || n > int64(len(d.bytes)) {
		d.fail(fmt.Errorf("a length of %d, with %d bytes left", n, len(d.bytes)))
		return 0
	}
	return int(n)
}

func (d *decoder) text() []byte {
	size := d.length()
	text := d.bytes[:size]
	d.bytes = d.bytes[size:]
	return text
}

func (d *decoder) value(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		d.structure(v)
	case reflect.Array, reflect.Slice:
		d.list(open(v))
	case reflect.String:
		open(v).SetString(string(d.text()))
	default:
		if n := d.number(); n != 0 {
			d.setNumber(open(v), n)
		}
	}
}

func (d *decoder) setNumber(v reflect.Value, n int64) {
	switch {
	case v.CanInt() && !v.OverflowInt(n):
		v.SetInt(n)
	case v.CanUint() && !v.OverflowUint(uint64(n)):
		v.SetUint(uint64(n))
	case v.CanFloat():
		v.SetFloat(math.Float64frombits(uint64(n)))
	case v.Kind() == reflect.Bool && n == 1:
		v.SetBool(true)
	default:
		d.fail(fmt.Errorf("%d is no %s", n, v.Type()))
	}
}

func (d *decoder) list(v reflect.Value) {
	length, element := d.length(), v.Type().Elem()
	if v.Kind() == reflect.Slice {
		if d.memory -= length * int(element.Size()); d.memory < 0 {
			d.fail(errors.New("it would take too much memory"))
			return
		}
		v.Grow(length)
		v.SetLen(length)
	}
	switch {
	case length > v.Len():
		d.fail(fmt.Errorf("%d elements in a %s", length, v.Type()))
	case element.Kind() == reflect.Uint8:
		d.bytes = d.bytes[copy(v.Bytes(), d.bytes[:length]):]
	default:
		for i := 0; i < length && d.err == nil; i++ {
			d.value(v.Index(i))
		}
	}
}

func (d *decoder) structure(v reflect.Value) {
	itself, known := d.selfSaving[v.Type()]
	if !known {
		itself = savesItself(v.Type())
		d.selfSaving[v.Type()] = itself
	}
	if itself {
		if err := open(v).Addr().Interface().(selfSaving).UnmarshalBinary(d.text()); err != nil {
			d.fail(err)
		}
		return
	}
	for _, i := range d.fieldsOf(v.Type()) {
		d.value(v.Field(i))
	}
}

// fieldsOf reads a layout's number, and returns which fields of a type follow.
func (d *decoder) fieldsOf(t reflect.Type) []int {
	number := d.number()
	if number == int64(len(d.layouts)) {
		var l readLayout
		for range d.length() {
			l.names = append(l.names, string(d.text()))
		}
		d.layouts = append(d.layouts, l)
	}
	if number < 0 || number >= int64(len(d.layouts)) || d.err != nil {
		d.fail(fmt.Errorf("there is no layout %d", number))
		return nil
	}
	l := &d.layouts[number]
	if l.target != t {
		l.target, l.fields = t, nil
		for _, name := range l.names {
			field, found := t.FieldByName(name)
			if !found || len(field.Index) > 1 || !isPlain(field.Type) {
				d.fail(fmt.Errorf("%s has no field %.40q", t, name))
				return nil
			}
			l.fields = append(l.fields, field.Index[0])
		}
	}
	return l.fields
}
