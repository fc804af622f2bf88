package server

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/host/script"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/sim"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

func (s *Server) startMapScript() {
	r := s.round
	var err error
	if r.script, err = script.LoadMapScript(s.options.Data, r.level.Name, s.settings, scriptHost{s}, r.seed, s.log); err != nil {
		s.log.Warn("script failed; the map is played without it", "error", err)
	}
	r.script.RoundStarted()
}

// saveScript returns the whole state of the round's script, with its briefing, between steps. It is empty without a script.
func (s *Server) saveScript() ([]byte, error) { return s.round.script.Save() }

// restoreScript stands in for startMapScript in a round that was saved.
func (s *Server) restoreScript(saved []byte) (err error) {
	r := s.round
	r.script, err = script.RestoreMapScript(saved, s.options.Data, r.level.Name, s.settings, scriptHost{s}, r.seed, s.log)
	return err
}

// Faults returns the first errors of the round's script, as they were shown.
func (s *Server) Faults() []string { return s.round.script.Faults() }

// brief tells a newcomer what the scripts had to say before it came.
func (s *Server) brief(p *peer) {
	for _, line := range s.round.script.Briefing(p.id) {
		mark := rules.Nobody
		if line.To == rules.Nobody && p.extras {
			mark = wire.Everybody
		}
		p.send(serverLines(line.Text, mark)...)
	}
	if p.role == host {
		for _, fault := range slices.Concat(s.admin.scripted.Faults(), s.round.script.Faults()) {
			p.tell(fault)
		}
	}
}

// runScripts runs the scripts' share of a tick, and tells them and the log of its captures and kills.
func (s *Server) runScripts(events []sim.Event) {
	s.admin.scripted.Advance(unit.TickLength)
	r := s.round
	if r.stage != playing {
		return
	}
	s.beginMission()
	r.script.Tick(r.sim.Clock())
	for _, event := range events {
		switch e := event.(type) {
		case sim.Captured:
			r.owners[e.Outpost] = e.Owner
			s.logPlay("capture", "name", s.nameOf(e.Owner), "outpost", r.level.Outposts[e.Outpost].Name)
			r.script.Captured(e.Owner, r.outpost(int(e.Outpost)))
		case sim.Scored:
			s.logPlay("kill", "killer", s.nameOf(e.Killer), "victim", s.nameOf(e.Victim), "unit", r.profiles[e.Type].Name)
			r.script.Killed(e.Killer, e.Victim, r.profiles[e.Type].Name)
		}
	}
	s.stepMission(events)
}

func (s *Server) logPlay(event string, details ...any) {
	level := slog.LevelDebug
	if s.settings.Server.Logging {
		level = slog.LevelInfo
	}
	s.log.Log(context.Background(), level, event, details...)
}

func (r *round) outpost(number int) script.Outpost {
	site := r.level.Outposts[number]
	return script.Outpost{Number: number, Name: site.Name, Tile: site.Location, Owner: r.owners[number]}
}

// scriptHost is the server as scripts see it.
type scriptHost struct{ s *Server }

func (h scriptHost) Say(text string)    { h.s.say(text) }
func (h scriptHost) Maps() []string     { return h.s.options.Data.MapNames() }
func (h scriptHost) Profiles() []string { return h.s.options.Data.ProfileNames() }
func (h scriptHost) SyncFlagTimer()     { h.s.tellFlagTime() }

func (h scriptHost) Quit() {
	if quit := h.s.options.Quit; quit != nil {
		quit()
	}
}

func (h scriptHost) withPlayer(slot rules.PlayerID, use func(*peer)) error {
	p := h.s.player(slot)
	if p == nil {
		return fmt.Errorf("nobody is in slot %d", slot)
	}
	use(p)
	return nil
}

func (h scriptHost) SayTo(slot rules.PlayerID, text string) {
	_ = h.withPlayer(slot, func(p *peer) { p.tell(text) }) // the player may just have left
}

func (h scriptHost) ShowHost(text string) {
	for p := range h.s.players() {
		if p.role == host {
			p.tell(text)
		}
	}
}

func (h scriptHost) Kick(slot rules.PlayerID) error {
	var refusal error
	absence := h.withPlayer(slot, func(p *peer) { _, refusal = h.s.kick(p) })
	return cmp.Or(absence, refusal)
}

func (h scriptHost) DestroyUnits(slot rules.PlayerID) error {
	return h.withPlayer(slot, func(p *peer) { h.s.round.sim.DestroyUnits(p.id) })
}

func (h scriptHost) Players() []script.Player {
	var players []script.Player
	for p := range h.s.players() {
		tally := h.s.round.sim.Tally(p.id)
		players = append(players, script.Player{
			Slot: p.id, Name: p.name, Address: p.conn.Address(), Kills: tally.Kills, Losses: tally.Losses, Outposts: tally.Outposts,
		})
	}
	return players
}

func (h scriptHost) ChangeMap(name string) error {
	if err := cmp.Or(h.s.mayChangeMap(), h.s.checkMaps(name)); err != nil {
		return err
	}
	log := console.Caller{Slot: rules.Nobody, Print: func(line string) { h.s.log.Info("map change by script", "result", line) }}
	return h.s.changeLevel(log, name, h.s.resultTime())
}

func (h scriptHost) Outposts() []script.Outpost {
	if !h.s.told.terms.Outposts {
		return nil
	}
	outposts := make([]script.Outpost, len(h.s.round.owners))
	for i := range outposts {
		outposts[i] = h.s.round.outpost(i)
	}
	return outposts
}

func (h scriptHost) Spawn(slot rules.PlayerID, profile string, near terrain.Tile) (made bool, err error) {
	r := h.s.round
	kind := slices.IndexFunc(r.profiles, func(p unit.Profile) bool { return strings.EqualFold(p.Name, profile) })
	if kind < 0 {
		return false, fmt.Errorf("game.unit_profiles has no %.40q", profile)
	}
	tile := r.level.Ground.NearestReachable(r.level.Spawns[0], r.level.Ground.Clamp(near))
	present := h.withPlayer(slot, func(p *peer) { made = r.sim.SpawnUnit(p.id, unit.Type(kind), tile) == nil }) == nil
	return present && made, nil
}

func (h scriptHost) End(winner rules.PlayerID) error {
	r := h.s.round
	if winner != rules.Nobody {
		return h.withPlayer(winner, func(p *peer) { r.sim.End(p.id) })
	}
	best := rules.Nobody
	for p := range h.s.players() {
		if best == rules.Nobody || h.s.told.terms.Type.Compare(r.sim.Tally(p.id), r.sim.Tally(best)) < 0 {
			best = p.id
		}
	}
	r.sim.End(best)
	return nil
}
