package input_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/panzer8/panzer8/gfx/input"
)

func TestEveryKeyParsesInAnyCase(t *testing.T) {
	for _, key := range input.Keys() {
		parsed, err := input.ParseKey(" " + strings.ToLower(string(key)))
		require.NoError(t, err)
		assert.Equal(t, key, parsed)
	}
}

func TestUnknownKeyIsNamed(t *testing.T) {
	_, err := input.ParseKey("F13")
	assert.ErrorContains(t, err, `unknown key "F13"`)
}

func TestDigit(t *testing.T) {
	digit, ok := input.Key("7").Digit()
	assert.True(t, ok)
	assert.Equal(t, 7, digit)
	for _, key := range []input.Key{"", "A", "F1"} {
		_, ok := key.Digit()
		assert.False(t, ok, key)
	}
}

func Example() {
	fire, _ := input.ParseKey("space") // as read from a config file

	var event input.Event = input.KeyEvent{Key: input.KeySpace, Down: true, Mods: input.ModShift}
	if key, ok := event.(input.KeyEvent); ok && key.Pressed(fire) {
		fmt.Println(fire, "with Shift:", key.Mods.Has(input.ModShift))
	}
	// Output: Space with Shift: true
}
