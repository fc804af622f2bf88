package sound

import (
	"io/fs"
	"log/slog"
	"math/rand/v2"
	"slices"

	"github.com/panzer8/panzer8/game/sound"
)

// jukebox plays every track once in a random order, then shuffles again.
type jukebox struct {
	files fs.FS
	log   *slog.Logger

	tracks  []string
	queue   []string // what is left of this shuffle
	current string
}

// next reads the next track, and drops those that cannot be played. It returns nil when none is left.
func (j *jukebox) next() *sound.Clip {
	for len(j.tracks) > 0 {
		if len(j.queue) == 0 {
			j.shuffle()
		}
		j.current, j.queue = j.queue[0], j.queue[1:]
		if track := loadClip(j.files, j.current, j.log); track.Duration() > 0 {
			return track
		}
		j.tracks = slices.DeleteFunc(j.tracks, func(name string) bool { return name == j.current })
	}
	return nil
}

func (j *jukebox) shuffle() {
	j.queue = slices.Clone(j.tracks)
	rand.Shuffle(len(j.queue), func(a, b int) { j.queue[a], j.queue[b] = j.queue[b], j.queue[a] })
	if j.queue[0] == j.current {
		slices.Reverse(j.queue) // no track twice running
	}
}
