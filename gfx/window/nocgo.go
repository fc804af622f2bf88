//go:build !cgo && !js

package window

import "fmt"

func openBackend(Options) (backend, error) {
	return nil, fmt.Errorf("%w: this program was built without cgo, which SDL2 needs; build it with CGO_ENABLED=1", ErrNoDisplay)
}
