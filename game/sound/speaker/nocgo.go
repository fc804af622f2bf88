//go:build !cgo && !js

package speaker

import (
	"errors"

	"github.com/panzer8/panzer8/game/sound"
)

// Speaker is never opened in a program built without cgo.
type Speaker struct{}

// Open reports why there is no sound.
func Open(*sound.Mixer) (*Speaker, error) {
	return nil, errors.New("no sound: this program was built without cgo, which SDL2 needs")
}

// Close does nothing.
func (*Speaker) Close() error { return nil }
