package scene

// Part is a piece of the scene that is timed on its own.
type Part string

// The parts.
const (
	Terrain Part = "terrain"
	Bodies  Part = "bodies" // the tanks without their shadows
	Tanks   Part = "tanks"
	Effects Part = "effects"
	Expand  Part = "expand" // the finished frame to 32 bits a pixel
	Frame   Part = "frame"  // terrain, tanks, effects and expand
)

// Parts returns all parts, in the order of the report.
func Parts() []Part { return []Part{Terrain, Bodies, Tanks, Effects, Expand, Frame} }

// OverTerrain reports whether each frame of p is drawn over terrain that is restored outside the timing.
func (p Part) OverTerrain() bool { return p == Bodies || p == Tanks || p == Effects }

// Has reports whether drawing p includes another part, or is that part.
func (p Part) Has(other Part) bool { return p == other || p == Frame && other != Bodies }
