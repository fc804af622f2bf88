package sound

import (
	"io/fs"
	"log/slog"
	"math/rand/v2"
	"slices"
)

// jukebox plays every track once in a random order, then shuffles again.
type jukebox struct {
	files  fs.FS
	log    *slog.Logger
	volume gain

	tracks  []string
	queue   []string // what is left of this shuffle
	current string
	playing voice
	loading chan *clip // nil unless the current track is being read
}

func newJukebox(files fs.FS, log *slog.Logger) jukebox {
	return jukebox{files: files, log: log, volume: fullGain, tracks: listWAVs(files, "sound/music", log)}
}

func (j *jukebox) addTo(sums []sum, random *rand.Rand) {
	if j.volume == 0 {
		return
	}
	if j.playing.ended() {
		j.advance(random)
	}
	j.playing.addTo(sums, j.volume)
}

// advance moves toward the next track. A track is read in the background, since effects must not wait for a large file.
func (j *jukebox) advance(random *rand.Rand) {
	if j.loading == nil && len(j.tracks) > 0 {
		j.current, j.loading = j.nextTrack(random), make(chan *clip, 1)
		go func(name string, done chan<- *clip) { done <- loadClip(j.files, name, j.log) }(j.current, j.loading)
	}
	select {
	case track := <-j.loading:
		j.loading, j.playing = nil, voice{clip: track, level: stereoGain{fullGain, fullGain}}
		if track == nil {
			j.tracks = slices.DeleteFunc(j.tracks, func(name string) bool { return name == j.current })
		}
	default:
	}
}

func (j *jukebox) nextTrack(random *rand.Rand) string {
	if len(j.queue) == 0 {
		j.queue = slices.Clone(j.tracks)
		random.Shuffle(len(j.queue), func(a, b int) { j.queue[a], j.queue[b] = j.queue[b], j.queue[a] })
		if j.queue[0] == j.current {
			slices.Reverse(j.queue) // no track twice running
		}
	}
	next := j.queue[0]
	j.queue = j.queue[1:]
	return next
}
