package wire

// The size of a flag in pixels.
const (
	FlagWidth  = 20
	FlagHeight = 14
)

// Flag is a player's flag as palette indices, row by row from the top.
type Flag [FlagWidth * FlagHeight]byte
