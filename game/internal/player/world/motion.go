package world

import (
	"fmt"
	"slices"

	"github.com/panzer8/panzer8/game/internal/net/wire"
)

func (w *World) applyOpcodes(records []wire.Opcode) error {
	for i := range records {
		record := &records[i]
		index, found := w.findUnit(record.Unit)
		if !found {
			continue // normal during a join
		}
		u := &w.Units[index]
		switch record.Op {
		case wire.OpMove:
			if err := w.queueStep(u, step{record.Square, record.Heading}); err != nil {
				return err
			}
		case wire.OpTrackPoint:
			u.TracksPoint, u.Point = record.On, record.Point
		case wire.OpTrackUnit:
			u.TracksUnit, u.Target = record.On, record.Target
		case wire.OpFire:
			w.fire(u, record.Point)
		case wire.OpHitPoints:
			w.setHitPoints(u, record.HitPoints)
		case wire.OpDestruct:
			w.report(u.event(Destroyed))
			w.removeUnit(index)
		}
	}
	return nil
}

func (w *World) removeUnit(index int) {
	w.Players[w.Units[index].Owner].Units--
	w.Units = slices.Delete(w.Units, index, index+1)
}

func (u *Unit) event(kind EventKind) Event {
	return Event{Kind: kind, At: u.At, Player: u.Owner, Unit: u.ID, Type: u.Type, Hull: u.Hull, Turret: u.Turret}
}

func (w *World) setHitPoints(u *Unit, hitPoints int) {
	if hitPoints < u.HitPoints {
		event := u.event(Damaged)
		event.Damage = u.HitPoints - hitPoints
		w.report(event)
		u.HitAt = w.Tick
	}
	u.HitPoints = min(hitPoints, u.MaxHitPoints)
}

func (w *World) queueStep(u *Unit, next step) error {
	ground := w.Level.Ground
	if into := next.into.Tile(ground); !ground.Contains(into) || !ground.Contains(into.Sub(next.heading.Offset())) {
		return inconsistent(fmt.Sprintf("unit %d steps off the map", u.ID))
	}
	if u.queued == stepQueue {
		u.nextStep()
	}
	u.steps[u.queued] = next
	u.queued++
	w.startStep(u)
	return nil
}

func (u *Unit) nextStep() step {
	next := u.steps[0]
	copy(u.steps[:], u.steps[1:])
	u.queued--
	return next
}

// startStep does not wait for the rest between two steps: that slack is how a client catches up with its server.
func (w *World) startStep(u *Unit) {
	if u.queued > 0 && !u.Moving() {
		next := u.nextStep()
		u.StartStep(next.into.Tile(w.Level.Ground).Sub(next.heading.Offset()), next.heading)
	}
}

func (w *World) stepUnit(u *Unit) {
	beat := u.Advance()
	if u.queued > 1 {
		beat = u.Advance() || beat // after a hiccup of the network, hurry where NetPanzer would jump
	}
	w.startStep(u)
	switch {
	case !beat:
	case u.TracksPoint:
		u.Aim(u.Point)
	case u.TracksUnit:
		if target := w.Unit(u.Target); target != nil {
			u.Aim(target.At)
		}
	}
}
