// Package music is the game's own music: scores, and a small synthesiser that plays them as they are heard.
//
// A score has a tune, chords, and parts that accompany them. Each part plays at some degrees of [Heat], so a piece follows
// the fight by instruments joining and leaving, and never by a cut.
package music

import (
	"math"
	"sync"

	"github.com/panzer8/panzer8/game/sound"
)

// Occasion is what the music is for.
type Occasion uint8

// The occasions. Victory and Defeat are a short sting, which the menu's theme follows.
const (
	Silence Occasion = iota
	Menu
	Battle
	Victory
	Defeat
)

// Cue tells a band what to play.
type Cue struct {
	Occasion Occasion
	Heat     Heat // of a Battle
}

// Band plays what it was last cued. One goroutine may cue it while another calls Mix.
type Band struct {
	mu  sync.Mutex
	cue Cue

	occasion Occasion // that the piece was begun for
	piece    *performance
	battles  int // which battle piece is next
	synth    *synth
}

// NewBand returns a silent band that makes rate frames a second. The battle pieces take turns, from the one that first picks.
func NewBand(rate, first int) *Band { return &Band{battles: first, synth: newSynth(rate)} }

// Cue sets what is wanted. Another occasion ends the piece at once, while its last notes die away.
func (b *Band) Cue(cue Cue) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.cue = cue
}

// Mix fills out with the next frames.
func (b *Band) Mix(out []sound.Frame) {
	b.mu.Lock()
	cue := b.cue
	b.mu.Unlock()

	if cue.Occasion != b.occasion {
		b.occasion = cue.Occasion
		b.synth.releaseAll()
		b.begin(cue)
	}
	for len(out) > 0 {
		frames := math.MaxInt
		if b.piece != nil && b.piece.ended() {
			if cue.Occasion != Battle {
				cue.Occasion = Menu
			}
			b.begin(cue)
		}
		if b.piece != nil {
			frames = b.piece.play(b.synth, cue.Heat, len(out))
		}
		frames = min(frames, len(out))
		b.synth.mix(out[:frames])
		out = out[frames:]
	}
}

func (b *Band) begin(cue Cue) {
	var next score
	switch cue.Occasion {
	case Silence:
		b.piece = nil
		return
	case Menu:
		next = columnAtDawn()
	case Battle:
		pieces := battlePieces()
		next = pieces[b.battles%len(pieces)]
		b.battles++
	case Victory:
		next = fanfare()
	case Defeat:
		next = lament()
	}
	b.piece = perform(next, b.synth.rate, cue.Heat)
}
