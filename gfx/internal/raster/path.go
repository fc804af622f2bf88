package raster

// Path is a set of hot loops. All paths draw the same pixels.
type Path uint8

// The paths. A processor that can run one can run those before it.
const (
	Portable Path = iota
	AVX2          // for tiles, blends and expanding
	AVX512        // also for sprites and shadows; needs VBMI, whose byte permutes look up 64 pixels at once
)

func (p Path) String() string { return [...]string{"portable", "AVX2", "AVX-512"}[p] }
