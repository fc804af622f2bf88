package lua51

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	lua "github.com/yuin/gopher-lua"
)

func TestLayoutsAreThoseOfTheLibrary(t *testing.T) {
	stack, _ := reflect.TypeFor[lua.LState]().FieldByName("reg")
	for ours, theirs := range map[reflect.Type]reflect.Type{
		reflect.TypeFor[tableParts](): reflect.TypeFor[lua.LTable](),
		reflect.TypeFor[stackParts](): stack.Type.Elem(),
	} {
		for i := range ours.NumField() {
			assert.Equal(t, theirs.Field(i).Type, ours.Field(i).Type, ours.Field(i).Name)
		}
	}
}
