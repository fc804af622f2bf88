package scene

import "slices"

// Part is a piece of the scene that is timed on its own.
type Part string

// The parts.
const (
	Terrain Part = "terrain"
	Bodies  Part = "bodies" // the tanks without their shadows
	Tanks   Part = "tanks"
	Live    Part = "live" // tanks that drive and turn as in a match, in frames that never repeat
	Effects Part = "effects"
	Expand  Part = "expand" // the finished frame to 32 bits a pixel
	Frame   Part = "frame"  // terrain, tanks, effects and expand

	Parallax Part = "parallax" // no tanks, but a side-scroller: see [Sideview]
)

// Parts returns all parts, in the order of the report.
func Parts() []Part { return []Part{Terrain, Bodies, Tanks, Live, Effects, Expand, Frame, Parallax} }

// OverTerrain reports whether each frame of p is drawn over terrain that is restored outside the timing.
func (p Part) OverTerrain() bool { return p == Bodies || p == Tanks || p == Live || p == Effects }

// Frames returns how many different frames p has.
func (p Part) Frames() int {
	if p == Live {
		return LiveFrames
	}
	return Frames
}

// Has reports whether drawing p includes another part, or is that part.
func (p Part) Has(other Part) bool {
	switch p {
	case Frame:
		return slices.Contains([]Part{Frame, Terrain, Tanks, Effects, Expand}, other)
	case Live:
		return other == Live || other == Tanks
	default:
		return other == p
	}
}
