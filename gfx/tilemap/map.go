package tilemap

import (
	"fmt"
	"image"
	"time"

	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/tiled"
	"github.com/panzer8/panzer8/palette"
)

// Map is a level: layers to draw, and objects for the game to bring to life.
type Map struct {
	// Bounds is the world's extent in pixels.
	Bounds image.Rectangle
	// Palette holds the colours that the tiles were loaded in.
	Palette *palette.Palette
	// Layers are the tile layers and image layers, from the back to the front.
	Layers []*Layer
	// Objects are those of all object layers, in the same order.
	Objects    []Object
	Properties map[string]string

	file string
}

// Object is a point, shape or tile that is placed freely, such as an enemy or the start. It has a Name, a Class and Bounds.
type Object struct {
	tiled.Object
	// Cell is the tile that the object shows, ready to draw. It is empty for a point or a shape.
	Cell Cell
	// Layer is the name of its object layer.
	Layer string
}

// Layer returns the first layer with a name. For an unknown name, the error lists those that there are.
func (m *Map) Layer(name string) (*Layer, error) {
	for _, layer := range m.Layers {
		if layer.Name == name {
			return layer, nil
		}
	}
	var names []string
	for _, layer := range m.Layers {
		names = append(names, layer.Name)
	}
	return nil, fmt.Errorf("map %s has no layer of tiles or image layer %q, only %q", m.file, name, names)
}

// Draw draws each layer that is not hidden, as [Layer.Draw] does. It draws no objects, and does not clear dst.
func (m *Map) Draw(dst *gfx.Surface, camera image.Point, now time.Duration) {
	for _, layer := range m.Layers {
		if !layer.Hidden {
			layer.Draw(dst, camera, now)
		}
	}
}
