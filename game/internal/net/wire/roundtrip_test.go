package wire

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/game/terrain"
)

// A Pipe passes pointers, so a skirmish would never notice a type that cannot be decoded, or a field that has no bytes.
func TestEveryMessageSurvivesItsBytes(t *testing.T) {
	known := map[string]reflect.Type{}
	for _, messageType := range messageTypes {
		known[messageType.Name()] = messageType
	}
	declared := declaredMessages(t)
	require.Len(t, declared, len(known), "messageTypes must list every type that has a code")
	for _, name := range declared {
		require.Contains(t, known, name)
		message := reflect.New(known[name])
		fill(t, message.Elem())
		want := message.Interface().(Message)
		if profile, ok := want.(*Profile); ok {
			profile.Place = 0 // a list's order tells it
		}
		got, err := Decode(Append(nil, want))
		require.NoError(t, err, name)
		assert.Equal(t, want, got)
	}
}

// declaredMessages reads the package's source for the types that have a code method.
func declaredMessages(t *testing.T) (names []string) {
	t.Helper()
	paths, err := filepath.Glob("*.go")
	require.NoError(t, err)
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		require.NoError(t, err)
		for _, declaration := range file.Decls {
			if method, ok := declaration.(*ast.FuncDecl); ok && method.Recv != nil && method.Name.Name == "code" {
				names = append(names, method.Recv.List[0].Type.(*ast.StarExpr).X.(*ast.Ident).Name)
			}
		}
	}
	return names
}

// fill gives every field a value other than zero.
func fill(t *testing.T, value reflect.Value) {
	t.Helper()
	switch value.Kind() {
	case reflect.Struct:
		for _, field := range value.Fields() {
			fill(t, field)
		}
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		fill(t, value.Elem())
	case reflect.Array:
		for _, element := range value.Seq2() {
			fill(t, element)
		}
	case reflect.String:
		value.SetString("Grüße")
	case reflect.Bool:
		value.SetBool(true)
	case reflect.Slice:
		value.Set(sampleList(t, value.Type()))
	default:
		value.Set(reflect.ValueOf(2).Convert(value.Type()))
	}
}

func sampleList(t *testing.T, list reflect.Type) reflect.Value {
	t.Helper()
	point := terrain.Pixel{X: 3, Y: 4}
	samples := []reflect.Value{
		reflect.ValueOf([]Message{&YourID{Player: 1}, &RoundStart{}}),
		reflect.ValueOf([]Opcode{
			{Op: OpMove, Unit: 1, Square: 70000, Heading: terrain.SouthEast},
			{Op: OpTrackPoint, Unit: 2, Point: point, On: true},
			{Op: OpTrackUnit, Unit: 3, Target: 4, On: true},
			{Op: OpFire, Unit: 5, Point: point},
			{Op: OpHitPoints, Unit: 6, HitPoints: -7},
			{Op: OpDestruct, Unit: 8},
		}),
	}
	for _, sample := range samples {
		if sample.Type() == list {
			return sample
		}
	}
	require.FailNow(t, "there is no sample of a "+list.String())
	return reflect.Value{}
}
