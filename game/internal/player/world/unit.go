package world

import (
	"fmt"
	"io/fs"
	"math"
	"slices"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Never is the Tick of something that has not happened: long ago, yet safe to subtract.
const Never unit.Tick = -1 << 29

// Unit is a tank as a client sees it.
type Unit struct {
	unit.Body
	ID    unit.ID
	Owner rules.PlayerID
	Type  unit.Type
	Style rules.Style // its owner's when it was made

	TracksPoint, TracksUnit bool    // what the turret follows; a point comes first
	Target                  unit.ID // if TracksUnit
	queued                  uint8
	steps                   [stepQueue]step

	Point                   terrain.Pixel // if TracksPoint. While the unit drives it is usually the goal
	HitPoints, MaxHitPoints int
	Gun                     rules.Gun
	Speed                   rules.Speed
	FiredAt                 unit.Tick // when the gun was last empty: a shot, or the unit's creation
	HitAt                   unit.Tick // when it was last damaged, or Never
}

// stepQueue is how many announced steps may wait. When more come, the unit jumps ahead.
const stepQueue = 3

type step struct {
	into    wire.Square
	heading terrain.Direction
}

// Alive reports whether u still fights. A dead unit stands for half a second more.
func (u *Unit) Alive() bool { return u.HitPoints > 0 }

// Resting reports whether u stands on a tile with no step announced.
func (u *Unit) Resting() bool { return u.Ready() && u.queued == 0 }

// LoadedAt returns the Tick from which u can fire again.
func (u *Unit) LoadedAt() unit.Tick { return u.FiredAt + unit.Tick(u.Gun.Reload)*unit.Tenth }

// InRange reports whether u's gun reaches a point.
func (u *Unit) InRange(point terrain.Pixel) bool { return u.Gun.Reaches(u.At, point) }

// Unit returns the unit that has an id, or nil.
func (w *World) Unit(id unit.ID) *Unit {
	if i, found := w.findUnit(id); found {
		return &w.Units[i]
	}
	return nil
}

// NearestEnemy returns the living unit nearest to u that is hostile to its owner, or nil.
func (w *World) NearestEnemy(u *Unit) *Unit {
	var nearest *Unit
	least := int64(math.MaxInt64)
	for i := range w.Units {
		other := &w.Units[i]
		if distance := u.At.DistanceSquared(other.At); distance < least && other.Alive() && w.Alliances.Hostile(u.Owner, other.Owner) {
			nearest, least = other, distance
		}
	}
	return nearest
}

// findUnit returns where id is in Units, or where it belongs. slices.BinarySearchFunc would copy a Unit for each probe.
func (w *World) findUnit(id unit.ID) (index int, found bool) {
	low, high := 0, len(w.Units)
	for low < high {
		if middle := (low + high) / 2; w.Units[middle].ID < id {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low, low < len(w.Units) && w.Units[low].ID == id
}

func (w *World) addProfile(profile unit.Profile) error {
	if len(w.Profiles) > math.MaxUint8 {
		return inconsistent("more than 256 unit types")
	}
	profile, err := checked(profile)
	if err == nil {
		w.Profiles = append(w.Profiles, profile)
	}
	return err
}

// checked returns a server's profile in a form that is safe to use.
func checked(profile unit.Profile) (unit.Profile, error) {
	if err := profile.Validate(); err != nil {
		return profile, inconsistent(fmt.Sprintf("unit type %q: %v", profile.Name, err))
	}
	for _, path := range []string{profile.Portrait, profile.Hull, profile.HullShadow, profile.Turret, profile.TurretShadow} {
		if path != "" && !fs.ValidPath(path) {
			return profile, inconsistent(fmt.Sprintf("unit type %q: %q is outside the data folders", profile.Name, path))
		}
	}
	profile.Name = Printable(profile.Name)
	return profile, nil
}

// resetProfiles also drops all that names a type, so that every unit.Type in a world has a profile.
func (w *World) resetProfiles() {
	w.Profiles, w.Units, w.Events = nil, nil, slices.DeleteFunc(w.Events, Event.namesType)
	for i := range w.Players {
		w.Players[i].Units = 0
	}
	for i := range w.Outposts {
		w.Outposts[i].Producing, w.Outposts[i].Type = false, 0
	}
}

func (w *World) createUnit(m *wire.UnitCreate) error {
	if err := w.checkPlayers(m.Owner); err != nil {
		return err
	}
	if int(m.Type) >= len(w.Profiles) {
		return inconsistent(fmt.Sprintf("a unit of type %d, with %d types known", m.Type, len(w.Profiles)))
	}
	i, exists := w.findUnit(m.Unit)
	if exists || !w.Level.Ground.Contains(m.Tile) {
		return nil // a unit made during a join is announced twice
	}
	profile := &w.Profiles[m.Type]
	w.Units = slices.Insert(w.Units, i, Unit{
		Body: unit.NewBody(m.Tile, profile), ID: m.Unit, Owner: m.Owner, Type: m.Type, Style: w.Players[m.Owner].Style,
		HitPoints: profile.HitPoints, MaxHitPoints: profile.HitPoints, Gun: rules.GunOf(profile), Speed: rules.SpeedOf(profile),
		FiredAt: w.Tick, HitAt: Never,
	})
	u := &w.Units[i]
	u.QuickEast = w.Rules.QuickEast
	if f := m.Figures; f != nil {
		u.Hull, u.Turret, u.Gun, u.Style = f.Hull, f.Turret, f.Gun, w.knownStyle(f.Style)
		u.MaxHitPoints = max(f.MaxHitPoints, 1)
		u.HitPoints = min(f.HitPoints, u.MaxHitPoints)
		u.setSpeed(f.Speed)
	}
	w.Players[m.Owner].Units++
	return nil
}

func (w *World) setUnitState(m *wire.UnitState) {
	if u := w.Unit(m.Unit); u != nil {
		u.HitPoints, u.Hull, u.Turret, u.Gun = min(m.HitPoints, u.MaxHitPoints), m.Hull, m.Turret, m.Gun
	}
}
