package match

import (
	"slices"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/bot"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/rules"
)

// player is a bot and the client that it plays through.
type player struct {
	client     *client.Client
	bot        *bot.Bot
	difficulty rules.Difficulty
	side       rules.PlayerID // of a mission, which it leads; 0 is a person's slot, and so stands for none
}

func (m *Match) startBot(difficulty rules.Difficulty, conn wire.Conn) error {
	n := m.botsMet
	m.botsMet++
	c := client.Join(conn, client.Options{Name: bot.Name(n), Flag: BotFlag(m.data, n), Levels: m.Server.Level})
	m.bots = append(m.bots, player{client: c, difficulty: difficulty, bot: bot.New(c, difficulty, &m.atlas, m.seed<<8+uint64(n))})
	return nil
}

// Bot returns the bot in a slot, or nil. A bot learns its slot a few ticks after it was added.
func (m *Match) Bot(slot rules.PlayerID) *bot.Bot {
	if i := slices.IndexFunc(m.bots, func(p player) bool { return p.client.World.Me == slot }); i >= 0 {
		return m.bots[i].bot
	}
	return nil
}

func (m *Match) stepBots() {
	m.bots = slices.DeleteFunc(m.bots, func(p player) bool {
		if err := p.client.Step(); err != nil {
			m.log.Debug("a bot left", "reason", err)
			return true
		}
		p.bot.Step()
		keepFlagApart(p.client, m.data)
		return false
	})
}

// BotFlag returns the flag of a match's n-th bot. Bots take the data's flags from the end of the list, since people
// start at its head. When those run out they come again, with a stripe of another colour each time.
func BotFlag(set *data.Set, n int) wire.Flag {
	var flag wire.Flag
	names := set.FlagNames()
	if len(names) > 0 {
		if picture, err := set.Flag(names[len(names)-1-n%len(names)]); err == nil {
			flag = client.FlagOf(picture)
			n /= len(names)
		}
	}
	if n > 0 {
		for i := range 4 * wire.FlagWidth {
			flag[i] = byte(256 - 3*n)
		}
	}
	return flag
}
