package sim

import (
	"bufio"
	"crypto/sha256"
	"fmt"
	"io"

	"github.com/panzer8/panzer8/game/unit"
)

// Hash returns a digest, in hexadecimal, of all that can change a later tick. It leaves out the map and the profiles,
// which never change, and what byID and grid hold, which follows from the tanks.
//
// Structs are printed whole, so a new field is covered without a word here. A pointer would print as an address that
// differs from run to run, so each is replaced by what it stands for.
func (s *Sim) Hash() string {
	digest := sha256.New()
	w := bufio.NewWriter(digest) // a hash takes any write, so nothing here can fail
	fmt.Fprintln(w, *s.game, s.source, s.now, s.round, s.players, s.alliances, s.spawns, s.nextID, s.grid.count)
	fmt.Fprintln(w, s.projectiles, s.outposts, s.powerUps)
	if s.staging.on {
		fmt.Fprintln(w, s.staging)
	}
	for _, event := range s.events {
		fmt.Fprintf(w, "%T%[1]v\n", event)
	}
	for _, t := range s.tanks {
		t.writeState(w)
	}
	for _, t := range s.searches {
		fmt.Fprintln(w, refer(t))
	}
	for square, h := range s.holders {
		if h.held {
			fmt.Fprintln(w, square, h.id)
		}
	}
	fmt.Fprintln(w, s.planner.Memory())
	_ = w.Flush()
	return fmt.Sprintf("%x", digest.Sum(nil))
}

func (t *tank) writeState(w io.Writer) {
	plain := *t
	plain.profile, plain.pending, plain.nextInCell = nil, nil, nil
	plain.target, plain.announced.target, plain.blockedBy = nil, nil, nil
	fmt.Fprintln(w, plain, t.pending, refer(t.target), refer(t.announced.target), refer(t.blockedBy))
}

// reference stands for a pointer to a tank. One that is dead may have passed its id on.
type reference struct {
	id           unit.ID
	exists, dead bool
}

func refer(t *tank) reference {
	if t == nil {
		return reference{}
	}
	return reference{id: t.id, exists: true, dead: t.dead}
}
