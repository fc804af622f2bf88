package screens

import (
	"cmp"
	"errors"

	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/net/remote"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/replay"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/view/hud"
	"github.com/panzer8/panzer8/game/unit"
)

// seat is the player's way into one game. Skirmishes, hosted games and remote ones all make their client from its options.
type seat struct {
	env      *Env
	options  client.Options
	recorder *replay.Recorder
	warnings chan string // of the recorder
	received int         // messages from the server
}

func (env *Env) newSeat(password string) *seat {
	warnings := make(chan string, 1)
	recorder := env.newRecorder(warnings)
	s := &seat{env: env, recorder: recorder, warnings: warnings, options: recorder.Attach(client.Options{
		Password: password, Levels: remote.Holdings{Data: env.Data, Files: env.Files}.Level,
		Name: cmp.Or(env.Settings.Player.Name, "Player"), Flag: hud.OwnFlag(env.Data, env.Settings, env.Theme),
		Spectate: true, // the play screen sends the flag, and first asks for one if none was ever chosen
	})}
	record := s.options.Tap
	s.options.Tap = func(tick unit.Tick, message wire.Message) {
		s.received++
		if record != nil {
			record(tick, message)
		}
	}
	return s
}

// counters returns the network's and, for a server in this program, the path search's lines of the developer's view.
func (s *seat) counters(host *server.Server) []hud.Counter {
	counters := []hud.Counter{{Name: "Messages received", Value: s.received}}
	if host == nil {
		return counters
	}
	travelling, waiting := host.Sim().Traffic()
	return append(counters, hud.Counter{Name: "Paths followed", Value: travelling}, hud.Counter{Name: "Paths awaited", Value: waiting})
}

// Close ends the recording.
func (s *seat) Close() error {
	s.recorder.Close()
	return nil
}

// play returns the play screen for a session, with the commands and the console. Host is nil for a remote server.
// After an error the session and the seat are still the caller's.
func (s *seat) play(session Session, host *server.Server) (node.Node, error) {
	commands := s.env.newGamePrompt(session.Client, host)
	step, leave := session.Step, session.Close
	session.Step = func() error {
		err := step()
		commands.Tick()
		return err
	}
	session.Close = func() error { return errors.Join(leave(), s.Close()) }
	session.Command, session.Console = commands.Run, s.env.newDropDown(commands).open
	session.Counters = func() []hud.Counter { return s.counters(host) }
	session.Warnings = s.warnings
	return newPlay(s.env, session)
}

// playMatch seats the player, and then the bots, in a match of this program. After an error the match is still the caller's.
func (env *Env) playMatch(m *match.Match, solo bool, bots []rules.Difficulty) (node.Node, error) {
	seat := env.newSeat("")
	seat.options.Spectate = !solo // alone, nobody needs a flag of their own choice
	session := Session{Client: m.Join(seat.options), Step: m.Step, Close: m.Close, Solo: solo}
	if err := m.AddBots(bots); err != nil {
		return nil, errors.Join(err, seat.Close())
	}
	return seat.play(session, m.Server)
}
