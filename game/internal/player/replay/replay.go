package replay

import (
	"context"
	"fmt"
	"io"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/unit"
)

// Replay is a recording that has been played through once: checked, and ready to seek in. It never changes.
type Replay struct {
	Header
	History
	Start unit.Tick // the first tick of the game, after the join
	End   unit.Tick // the last tick that plays
	Fault error     // why it ends early, if it does

	stream    [][]byte // the inflated chunks of ticks
	keyframes keyframes
	maps      *maps
}

// Open loads a file, and names it in errors. It calls progress, if there is one, with the percentage read.
func Open(ctx context.Context, from userdir.File, data Data, progress func(percent int)) (*Replay, error) {
	file, err := from.Open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var source io.Reader = file
	if info, err := file.Stat(); err == nil && info.Size() > 0 && progress != nil {
		source = &meter{source: file, size: info.Size(), report: progress}
	}
	r, err := Load(ctx, source, data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", from, err)
	}
	return r, nil
}

// meter reports how much of a file has been read.
type meter struct {
	source     io.Reader
	read, size int64
	report     func(percent int)
}

func (m *meter) Read(buffer []byte) (int, error) {
	n, err := m.source.Read(buffer)
	m.read += int64(n)
	m.report(int(min(100*m.read/m.size, 100)))
	return n, err
}

// Summary is how a recording ends. Its JSON is a promise to users.
type Summary struct {
	world.Summary
	Rounds []world.Summary `json:"rounds"` // how each round that was played to its end stood then
}

// Summary returns how the game stands at the last tick.
func (r *Replay) Summary() Summary {
	return Summary{Summary: r.At(r.End).World.Summary(), Rounds: append([]world.Summary{}, r.rounds...)}
}
