package replay

import (
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/unit"
)

// Listing is what a file says of itself.
type Listing struct {
	Header
	Roster
	Length unit.Tick
	Fault  error // why it ends early, if it does
}

// Describe reads a file without inflating or playing it, and needs no map.
func Describe(from userdir.File) (Listing, error) {
	file, err := from.Open()
	if err != nil {
		return Listing{}, err
	}
	defer file.Close()
	chunks, header, err := newReader(file)
	if err != nil {
		return Listing{}, err
	}
	listing := Listing{Header: header}
	listing.Fault = listing.skim(chunks)
	listing.Winner = world.Printable(listing.Winner)
	for i, name := range listing.Players {
		listing.Players[i] = world.Printable(name)
	}
	return listing, nil
}

func (l *Listing) skim(chunks *reader) error {
	for {
		kind, body, err := chunks.next()
		switch {
		case err != nil || kind == endChunk:
			return err
		case kind == rosterChunk:
			l.Roster = Roster{}
			err = decodeJSON(chunks, body, &l.Roster)
		case kind == ticksChunk:
			var last unit.Tick
			last, _, err = chunks.splitTicks(body, l.Length)
			l.Length = max(l.Length, last)
		}
		if err != nil {
			return err
		}
	}
}
