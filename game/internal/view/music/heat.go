package music

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
)

// Heat is how hot a fight is.
type Heat uint8

// The degrees of heat.
const (
	Calm  Heat = iota // nobody shoots
	Tense             // a few tanks do
	Hot               // armies meet
)

// Listener follows a world, and says what its player should hear. The zero value has heard nothing yet.
type Listener struct {
	din float32 // recent shots, fading
}

// What a Listener counts, in shots. A steady fight comes to about seven times its shots a second.
const (
	kept         = 0.9972 // each tick: half is gone in five seconds
	shotsOfADead = 5
	shotsOfAPost = 6 // for an outpost that changes hands
	tenseFrom    = 3
	hotFrom      = 28
)

// AfterTick must follow each step of the world. It heeds the player's own fights, and those in the view, which is in world pixels.
func (l *Listener) AfterTick(w *world.World, view image.Rectangle) Cue {
	if w.Phase == world.RoundOver {
		l.din = 0
		return Cue{Occasion: verdict(w)}
	}
	l.din *= kept
	for i := range w.Events {
		event := &w.Events[i]
		if !image.Point(event.At).In(view) && (event.Player != w.Me || w.Player(w.Me) == nil) {
			continue
		}
		switch event.Kind {
		case world.Fired:
			l.din++
		case world.Destroyed:
			l.din += shotsOfADead
		case world.Captured:
			l.din += shotsOfAPost
		}
	}
	l.din = min(l.din, 3*hotFrom) // so that a great battle is over as soon as a small one
	switch {
	case l.din >= hotFrom:
		return Cue{Battle, Hot}
	case l.din >= tenseFrom:
		return Cue{Battle, Tense}
	}
	return Cue{Battle, Calm}
}

// verdict gives those who only watched the winner's fanfare.
func verdict(w *world.World) Occasion {
	if me := w.Player(w.Me); me == nil || me.Status != wire.Playing || w.Won(w.Me) {
		return Victory
	}
	return Defeat
}
