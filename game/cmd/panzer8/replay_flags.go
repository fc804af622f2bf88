package main

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/unit"
)

// replayFlags is the part of the command line that records and plays replays.
type replayFlags struct {
	Record   string       `placeholder:"FILE" help:"Record the match into this file, in any mode."`
	Replay   string       `placeholder:"FILE" help:"Watch a replay."`
	Summary  bool         `xor:"replay" help:"Print how the replay ends as JSON, without a window."`
	Timedemo bool         `xor:"replay" help:"Draw each tick of the replay as fast as possible, without a window, and print the frame rate."`
	GIF      string       `xor:"replay" name:"gif" placeholder:"OUT" help:"Write an animated GIF of the replay; by default, of its biggest fight."`
	From     *replayTime  `placeholder:"TIME" help:"Where watching, the timedemo or the GIF starts, such as 2:10."`
	To       *replayTime  `placeholder:"TIME" help:"Where the timedemo or the GIF ends."`
	Size     *pictureSize `placeholder:"WxH" help:"Size of the GIF (640x360) or of the timedemo's frames (800x600)."`
}

// validateReplay refuses flags that make no sense together.
func (f *flags) validateReplay() error {
	return f.Replays.check(f.Simulate != nil || f.Dedicated || f.Map != "" || f.Bots != nil || f.Join.Bot != nil || f.Join.server() != nil)
}

func (f *replayFlags) check(playing bool) error {
	drawn := f.Timedemo || f.GIF != ""
	switch {
	case f.Replay == "" && (drawn || f.Summary || f.From != nil):
		return errors.New("--summary, --timedemo, --gif and --from go with --replay")
	case f.Replay != "" && (playing || f.Record != ""):
		return errors.New("--replay shows a recorded match, and goes with no flag that plays or records one")
	case !drawn && (f.To != nil || f.Size != nil):
		return errors.New("--to and --size go with --gif or --timedemo")
	case f.Summary && f.From != nil:
		return errors.New("--summary is of the whole replay, and takes no --from")
	case f.From != nil && f.To != nil && *f.To <= *f.From:
		return errors.New("--to must be later than --from")
	}
	return nil
}

// replayTime is the value of --from and --to.
type replayTime unit.Tick

// UnmarshalText lets kong read the flag.
func (t *replayTime) UnmarshalText(text []byte) error {
	tick, err := replay.ParseClock(string(text))
	*t = replayTime(tick)
	return err
}

func (t *replayTime) or(otherwise unit.Tick) unit.Tick {
	if t == nil {
		return otherwise
	}
	return unit.Tick(*t)
}

// pictureSize is the value of --size.
type pictureSize image.Point

// UnmarshalText lets kong read the flag.
func (s *pictureSize) UnmarshalText(text []byte) error {
	const least, most = 64, 4096
	width, height, _ := strings.Cut(strings.ToLower(string(text)), "x")
	s.X, _ = strconv.Atoi(width) // what is no number is out of range
	s.Y, _ = strconv.Atoi(height)
	if min(s.X, s.Y) < least || max(s.X, s.Y) > most {
		return fmt.Errorf("%q is no size such as 640x360, with sides from %d to %d", text, least, most)
	}
	return nil
}

func (s *pictureSize) or(width, height int) image.Point {
	if s == nil {
		return image.Pt(width, height)
	}
	return image.Point(*s)
}
