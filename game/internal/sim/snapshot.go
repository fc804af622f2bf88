package sim

import (
	"crypto/sha256"
	"fmt"

	"github.com/panzer8/panzer8/game/internal/net/wire"
)

// Snapshot returns what a late joiner must be told of the round, with our extras or without.
// NetPanzer's own server leaves out health and aim.
func (s *Sim) Snapshot(extras bool) []wire.Message {
	var (
		units, states, owners []wire.Message
		opcodes               []wire.Opcode
	)
	for _, t := range s.tanks {
		units = append(units, t.creation())
		if extras {
			states = append(states, t.state())
		} else if t.hitPoints != t.profile.HitPoints {
			opcodes = append(opcodes, wire.Opcode{Op: wire.OpHitPoints, Unit: t.id, HitPoints: t.hitPoints})
		}
		opcodes = t.announced.appendChange(opcodes, t.id, aim{})
	}
	for _, o := range s.outposts {
		owners = append(owners, &wire.ObjectiveSync{Ownership: wire.Ownership{Outpost: o.id, Owner: o.owner}})
	}
	messages := append(wire.Batch(units), &wire.UnitsDone{})
	messages = append(messages, wire.Batch(states)...)
	messages = append(messages, wire.BatchOpcodes(opcodes)...)
	messages = append(messages, wire.Batch(owners)...)
	for _, lying := range s.powerUps.lying {
		messages = append(messages, lying)
	}
	return messages
}

// Hash returns a digest of the round's state, in hexadecimal.
func (s *Sim) Hash() string {
	state := fmt.Append(nil, s.now, s.round, s.source, s.players, s.projectiles, s.outposts)
	for _, t := range s.tanks {
		state = fmt.Append(state, t.Body, t.task, t.firedAt)
	}
	for _, message := range s.Snapshot(true) {
		state = wire.AppendFrame(state, message)
	}
	return fmt.Sprintf("%x", sha256.Sum256(state))
}
