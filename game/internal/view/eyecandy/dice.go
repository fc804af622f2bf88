package eyecandy

import (
	"math"
	"math/rand/v2"
	"time"

	"github.com/panzer8/panzer8/gfx/sprite"
)

// dice is the effects' own random source.
type dice struct{ *rand.Rand }

// span is a range that a value is drawn from.
type span struct{ low, high float32 }

func (d dice) in(s span) float32 { return s.low + d.Float32()*(s.high-s.low) }

func (d dice) seconds(s span) time.Duration { return seconds(d.in(s)) }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

// within returns an offset of at most reach on each axis.
func (d dice) within(reach float32) sprite.Vector {
	return sprite.Vector{X: d.in(span{-reach, reach}), Y: d.in(span{-reach, reach})}
}

func oneOf[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

func seconds(s float32) time.Duration { return time.Duration(s * float32(time.Second)) }

// Heading returns the vector of length 1 that points the given degrees counter-clockwise from east.
func Heading(degrees float32) sprite.Vector {
	sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
	return sprite.Vector{X: float32(cos), Y: float32(-sin)}
}
