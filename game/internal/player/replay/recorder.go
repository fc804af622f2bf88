package replay

import (
	"log/slog"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Options says where a recording goes. With neither Named nor Archive, nothing is recorded.
type Options struct {
	Named    *Series            // the files that the user named
	Archive  *Archive           // gets an automatic recording
	Data     data.Base          // what the match is played on
	Mods     []string           // see ModsOf
	Settings *settings.Settings // for replay.keep, and the passwords to leave out
	Log      *slog.Logger       // warned of failures, from any goroutine
	Warnings chan<- string      // optional: also gets a line about each failure, if it has room
}

func (o *Options) alarm() alarm { return alarm{o.Log, o.Warnings} }

// Recorder writes down what one client hears. It makes no file until that client has joined.
// Compressing and writing happen on a goroutine of their own, and no failure reaches the match.
type Recorder struct {
	options  Options
	password string  // that the client joined with
	writer   *writer // nil until the client has joined
	stopped  bool

	heard   []byte    // the messages of the tick under way
	pending []byte    // the whole ticks that the writer has not been given
	last    unit.Tick // the last of those
	given   unit.Tick // the last tick before them
	total   int       // bytes of all ticks

	level  *terrain.Level
	roster Roster
}

// NewRecorder returns a recorder, to be attached to one client and closed in the end.
func NewRecorder(options Options) *Recorder { return &Recorder{options: options} }

// PlayedOn names other data than the options did. Call it before the client has joined.
func (r *Recorder) PlayedOn(set *data.Set) { r.options.Data, r.options.Mods = set.Base(), ModsOf(set) }

// Attach returns a client's options with the hooks that record it.
func (r *Recorder) Attach(options client.Options) client.Options {
	if r.options.Named != nil || r.options.Archive != nil {
		r.password, options.Tap, options.AfterTick = options.Password, r.hear, r.endTick
	}
	return options
}

func (r *Recorder) hear(_ unit.Tick, message wire.Message) {
	if r.stopped {
		return
	}
	game := &r.options.Settings.Game
	for _, item := range wire.Unbatch(message) {
		if item = shareable(item, r.password, game.AdminPass, game.GamePass); item != nil {
			r.heard = wire.AppendFrame(r.heard, item)
		}
	}
}

func (r *Recorder) endTick(w *world.World) {
	if r.stopped {
		return
	}
	r.heard = append(r.heard, 0, 0)
	r.total += len(r.heard)
	const growth = 1 << 10 // of bytes that will not compress
	if r.total > largestStream || w.Tick > longest || len(r.pending)+len(r.heard) > largestChunk-growth {
		r.options.alarm().raise("recording stopped: the replay is as large as one can be", slog.String("at", Clock(r.last)))
		r.Close()
		return
	}
	if w.Phase != world.Joining && w.Level != r.level {
		r.enter(w.Level, w.Mission.Title)
	}
	r.pending, r.heard, r.last = append(r.pending, r.heard...), r.heard[:0], w.Tick

	due := r.given == 0 || r.last-r.given >= unit.Second || len(r.pending) > largestChunk/4
	if r.writer == nil {
		return
	}
	if due {
		r.flush()
	}
	if due || w.Phase == world.RoundOver {
		r.callRoll(w)
	}
}

// enter names a map, ahead of the tick that loads it.
func (r *Recorder) enter(level *terrain.Level, mission string) {
	r.level = level
	if r.writer == nil {
		date := time.Now().UTC().Truncate(time.Second)
		r.writer = startWriter(r.options, level, Header{
			Map: Identify(level), Mission: mission, Date: date, Data: r.options.Data, Mods: r.options.Mods,
		})
		return
	}
	r.flush()
	r.send(piece{level: level})
}

func (r *Recorder) flush() {
	if len(r.pending) > 0 {
		r.send(piece{ticks: slices.Clone(r.pending), last: r.last})
		r.pending, r.given = r.pending[:0], r.last
	}
}

// callRoll writes the roster if it has changed.
func (r *Recorder) callRoll(w *world.World) {
	const mostNames = 255
	changed := false
	for i := range w.Players {
		if p := &w.Players[i]; p.Status.Present() && len(r.roster.Players) < mostNames && !slices.Contains(r.roster.Players, p.Name) {
			r.roster.Players, changed = append(r.roster.Players, p.Name), true
		}
	}
	if winner := w.Player(w.Winner); winner != nil && winner.Name != r.roster.Winner {
		r.roster.Winner, changed = winner.Name, true
	}
	if changed {
		r.send(piece{chunk: jsonChunk(rosterChunk, r.roster)})
	}
}

func (r *Recorder) send(next piece) {
	if !r.stopped && !r.writer.offer(next) {
		r.options.alarm().raise("recording stopped: the disk does not keep up", slog.String("at", Clock(r.last)))
		r.stopped = true
	}
}

// Close ends the recording with the last whole tick, and waits until it is written.
func (r *Recorder) Close() {
	if r.writer != nil {
		r.flush()
		r.send(piece{chunk: appendChunk(nil, endChunk, nil)})
		r.writer.finish()
	}
	r.writer, r.stopped = nil, true
}

// Begun reports whether the client came far enough for there to be a recording.
func (r *Recorder) Begun() bool { return r.level != nil }
