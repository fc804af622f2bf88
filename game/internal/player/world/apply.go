package world

import (
	"errors"
	"fmt"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
)

// ErrInconsistent marks a message that cannot be true of this world. The server is broken or lying.
var ErrInconsistent = errors.New("inconsistent message")

func inconsistent(what string) error { return fmt.Errorf("%w: %s", ErrInconsistent, what) }

// Apply takes in one message from the server. Messages that mean nothing to a world are skipped.
// After an error the world is sound, but no longer the server's.
func (w *World) Apply(message wire.Message) error {
	switch m := message.(type) {
	case *wire.Multi:
		for _, item := range m.Items {
			if err := w.Apply(item); err != nil {
				return err
			}
		}
		return nil
	case *wire.GameSetup:
		return w.setUp(m)
	case *wire.MissionHeading:
		w.beginMission(m)
		return nil
	}
	if w.Level == nil {
		return nil // the handshake comes before the map
	}
	return w.applyInGame(message)
}

func (w *World) applyInGame(message wire.Message) error {
	switch m := message.(type) {
	case *wire.Opcodes:
		return w.applyOpcodes(m.Records)
	case *wire.UnitCreate:
		return w.createUnit(m)
	case *wire.UnitState:
		w.setUnitState(m)
	case *wire.SetSpeed, *wire.SetReload, *wire.SetDamage, *wire.SuperUnit:
		w.affectUnit(m)
	case *wire.ArmyDamage, *wire.ArmySpeed, *wire.ArmyReload, *wire.ArmyRepair:
		w.affectArmy(m)
	case *wire.Profile:
		return w.addProfile(m.Profile)
	case *wire.Refit:
		return w.refit(m)
	case *wire.ProfileReset:
		w.resetProfiles()

	case *wire.YourID:
		return w.withPlayer(m.Player, func(*Player) { w.Me = m.Player })
	case *wire.PlayerState:
		return w.withPlayer(m.Player, func(p *Player) { w.setPlayerState(p, m) })
	case *wire.FlagSync:
		return w.withPlayer(m.Player, func(p *Player) { p.Flag, p.Status = m.Flag, wire.Playing })
	case *wire.StyleSync:
		return w.withPlayer(m.Player, func(p *Player) { p.Style = w.knownStyle(m.Style) })
	case *wire.PingResult:
		w.Ping.add(m)
	case *wire.ConnectAlert:
		return w.withPlayer(m.Player, func(p *Player) {
			w.report(Event{Kind: PlayerAlert, Player: m.Player, Alert: m.Alert, Text: p.Name})
		})
	case *wire.FlagTimer:
		w.Setup.FlagTime = m.Minutes
	case *wire.Score:
		return w.score(m)
	case *wire.AllyUpdate:
		return w.applyPact(m.Pact)
	case *wire.SlotPlan:
		return w.planSlot(m)
	case *wire.Lobby:
		w.LobbyMap = Printable(m.Map)
	case *wire.Beacon:
		w.seeBeacon(m)
	case *wire.Chat:
		w.hear(m)
	case *wire.SetView:
		w.report(Event{Kind: Spawned, Player: w.Me, At: m.Centre})

	case *wire.Occupation:
		w.occupy(m.Ownership)
	case *wire.ObjectiveSync:
		w.syncOwner(m.Ownership)
	case *wire.Production:
		w.setProduction(m)
	case *wire.Rally:
		w.setRally(m)
	case *wire.PowerUpCreate:
		w.createPowerUp(m)
	case *wire.PowerUpHit:
		w.takePowerUp(m)

	case *wire.Progress:
		w.progress(m.Stage)
	case *wire.Rules:
		w.setRules(rules.Terms(*m))
	case *wire.Winner:
		w.Winner, w.winnerNamed = w.known(m.Player), true
	case *wire.ViewControl:
		w.controlView(m)
	case *wire.CycleMap:
		return w.cycleMap(m.Map)
	case *wire.ResetLogic:
		w.resetRound()
	case *wire.RoundStart:
		w.Phase = Playing
	default:
		w.applyMission(m)
	}
	return nil
}
