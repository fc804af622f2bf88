package app

import (
	"cmp"
	"errors"
	"time"

	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/shell/ending"
	"github.com/panzer8/panzer8/game/internal/shell/menus"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/shell/play"
	"github.com/panzer8/panzer8/game/internal/view/hud"
	"github.com/panzer8/panzer8/game/unit"
)

// seat is the player's way into one game. Skirmishes, hosted games and remote ones all make their client from its options.
type seat struct {
	navigator *Navigator
	options   client.Options
	recorder  *replay.Recorder
	warnings  chan string // of the recorder, and about saving
	received  int         // messages from the server
	taken     time.Time   // to the second, as a recording's date is
	archived  bool        // the game is recorded into the user's archive

	rematch, nextMap func() // nil for a guest
	result           *ending.Watcher
	screen           node.Node
	skirmish         *match.Match // nil in a network game

	sortie  menus.Sortie // its Mission is nil in any other game
	piloted bool         // the mission's walkthrough plays
}

func (n *Navigator) newSeat(password string) *seat {
	warnings := make(chan string, 4)
	recorder := n.newRecorder(warnings)
	s := &seat{navigator: n, recorder: recorder, warnings: warnings, options: recorder.Attach(client.Options{
		Password: password, Levels: n.holdings().Level,
		Name: cmp.Or(n.env.Settings.Player.Name, "Player"), Flag: hud.OwnFlag(n.env.Data, n.env.Settings, n.env.Theme),
		Style:    n.env.Settings.Player.Style,
		Spectate: true, // the play screen sends the flag, and first asks for one if none was ever chosen
	})}
	s.taken, s.archived = time.Now().Truncate(time.Second), n.env.Settings.Replay.Record
	record := s.options.Tap
	s.options.Tap = func(tick unit.Tick, message wire.Message) {
		s.received++
		if record != nil {
			record(tick, message)
		}
	}
	return s
}

// newRecorder returns the recorder of a match in the window: for the user's archive, and for the file that --record names.
func (n *Navigator) newRecorder(warnings chan<- string) *replay.Recorder {
	options := replay.Options{
		Named: n.record, Data: n.env.Data.Base(), Mods: replay.ModsOf(n.env.Data),
		Settings: n.env.Settings, Log: n.env.Log, Warnings: warnings,
	}
	if n.env.Settings.Replay.Record {
		options.Archive = &n.Menus.Archive
	}
	return replay.NewRecorder(options)
}

// knowsFlag reports whether the player has ever chosen a flag. Among people, one who has not is asked: the plain ones look alike.
func (s *seat) knowsFlag() bool { return s.navigator.env.Settings.Player.Flag != "" }

// counters returns figures for the developer's view: of the network, and of path search if the server is in this program.
func (s *seat) counters(host *server.Server) []hud.Counter {
	counters := []hud.Counter{{Name: "Messages received", Value: s.received}}
	if host == nil {
		return counters
	}
	travelling, waiting := host.Sim().Traffic()
	return append(counters, hud.Counter{Name: "Paths followed", Value: travelling}, hud.Counter{Name: "Paths awaited", Value: waiting})
}

// leave goes to the Campaign page from a mission, and to the main menu from any other game.
func (s *seat) leave() {
	if s.sortie.Mission != nil {
		s.navigator.Menus.ShowCampaign(s.sortie.ID)
	} else {
		s.navigator.Menus.ShowMain()
	}
}

// Close ends the recording.
func (s *seat) Close() error {
	if s.navigator.seated == s {
		s.navigator.seated = nil
	}
	s.recorder.Close()
	return nil
}

// play returns the play screen for a session, which will close the seat too. Host is nil for a remote server.
// After an error the session and the seat are still the caller's.
func (s *seat) play(session play.Session, host *server.Server) (node.Node, error) {
	s.result = ending.Watch(s.navigator.env, session.Client.World, s.offers(session.Solo))
	s.result.Debrief = s.debrief
	step, leave := session.Step, session.Close
	session.Step = func() error {
		err := step()
		if err == nil {
			s.result.AfterTick()
		}
		return err
	}
	session.Close = func() error { return errors.Join(leave(), s.Close()) }
	session.Counters = func() []hud.Counter { return s.counters(host) }
	session.Warnings = s.warnings
	if host != nil {
		session.Host = host.Console
	}
	game := menus.Game{Over: s.result.Over, ShowResult: s.result.Show, Leave: s.leave, Sortie: s.sortie}
	if s.sortie.Mission != nil && s.skirmish != nil {
		game.Restart = s.restart
	}
	if s.skirmish != nil {
		game.Save, game.Name = s.saveAndTell, s.suggestedName
	}
	screen, err := s.navigator.newPlay(session, game)
	if err == nil {
		s.screen, s.navigator.seated = screen, s
	}
	return screen, err
}
