package raster

// Path is a set of hot loops. All paths draw the same pixels.
type Path uint8

// The paths. A processor that can run one can run those before it.
const (
	Portable Path = iota // Go alone
	AVX2                 // assembly for sprites, tiles, blends and expanding, which fetches what comes next as it draws
	AVX512               // with BW and VL, the same but for masked stores in blends; wider registers would lower the clock
	VBMI                 // byte permutes look up 64 pixels at once, so sprites and shadows go a strip at a time
)

// Name tells the paths apart.
func (p Path) Name() string { return [...]string{"portable", "avx2", "avx512", "vbmi"}[p] }

// String names the path's family of instructions.
func (p Path) String() string { return [...]string{"portable", "AVX2", "AVX-512", "AVX-512"}[p] }
