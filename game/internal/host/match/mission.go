package match

import (
	"errors"
	"slices"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/autoplay"
	"github.com/panzer8/panzer8/game/internal/player/bot"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/rules"
)

// Autoplay hands the side of the player at this machine to the mission's walkthrough. Call it after Join or Restore.
// From then on, Step also fails for a fault of the walkthrough.
func (m *Match) Autoplay() (*autoplay.Pilot, error) {
	played, viewer := m.Server.Mission().Mission, m.Viewer()
	if played == nil || viewer == nil || viewer.Watches() {
		return nil, errors.New("autoplay needs a player in a mission")
	}
	pilot := autoplay.New(viewer, played, &m.atlas, m.seed)
	if err := pilot.Restore(m.piloted); err != nil {
		return nil, err
	}
	m.pilot = pilot
	return pilot, nil
}

// sides is the match as a mission's sides need it.
type sides struct{ m *Match }

func (s sides) Flag(name string, n int) wire.Flag {
	if name != "" {
		if picture, err := s.m.data.Flag(name); err == nil {
			return client.FlagOf(picture)
		}
	}
	return BotFlag(s.m.data, n)
}

func (s sides) Lead(side rules.PlayerID, level rules.Difficulty, conn wire.Conn) {
	m := s.m
	if conn != nil {
		m.bots = append(m.bots, player{client: client.Watch(conn, client.Options{Levels: m.Server.Level}), side: side})
	}
	if p := s.leader(side); p != nil {
		p.difficulty, p.bot = level, bot.New(p.client, level, &m.atlas, m.seed<<8+uint64(m.botsMet))
		m.botsMet++
	}
}

func (s sides) Leader(side rules.PlayerID) *bot.Bot {
	if p := s.leader(side); p != nil {
		return p.bot
	}
	return nil
}

func (s sides) leader(side rules.PlayerID) *player {
	if i := slices.IndexFunc(s.m.bots, func(p player) bool { return p.side == side && side != 0 }); i >= 0 {
		return &s.m.bots[i]
	}
	return nil
}
