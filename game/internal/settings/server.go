package settings

import (
	"net/netip"

	"github.com/panzer8/panzer8/game/internal/rules"
)

// Server is how a hosted game meets the network.
type Server struct {
	Port          int
	SecondPort    int    // 0 means none
	BindAddress   string // empty means all addresses
	Web           bool
	WebAddress    string // HOST:PORT; an empty host means BindAddress
	WebProxies    []netip.Prefix
	Name          string
	Motd          string
	Public        bool
	MasterServers []string
	Logging       bool
	Bots          int // bots fill the game up to this many players
	BotLevel      rules.Difficulty
	ResultTime    int  // seconds
	LoadTime      int  // seconds
	Console       bool // a dedicated server reads its standard input

	burstLimit     int
	authentication bool
	authServer     string
}

func (s *Server) declare() []Setting {
	masters := []string{"netpanzer.io", "masterserver.netpanzer.org", "masterserver2.netpanzer.org", "masterserver.netpanzer.info"}
	return []Setting{
		declare("server.port", &s.Port, rules.DefaultPort, between(0, 65535),
			"TCP port for play and UDP port for status queries, from the next start; 0 picks a free one"),
		declare("server.secondport", &s.SecondPort, 0, between(0, 65535),
			"A further port, which the other NetPanzer version's browser lists, from the next start; 0 means none"),
		declare("server.bindaddress", &s.BindAddress, "", line(255),
			"Address to listen on, from the next start; empty means all"),
		toggle("server.web", &s.Web, false, "Let browsers join, from the next start"),
		declare("server.webaddress", &s.WebAddress, ":8030", listeningAddress(),
			"Where browsers find the game, from the next start; a lone port is on server.bindaddress"),
		declare("server.webproxies", &s.WebProxies, nil, listOf(network(), ",", "IP addresses or ranges"),
			"Reverse proxies whose X-Forwarded-For tells a browser's address, from the next start"),
		declare("server.name", &s.Name, "panzer8 server", line(255), "Name in server lists"),
		declare("server.motd", &s.Motd, "This server runs panzer8. Good hunting!", line(500), "Message of the day; empty means none"),
		toggle("server.public", &s.Public, false, "Announce the server to the master servers"),
		declare("server.masterservers", &s.MasterServers, masters, names("HOST[:PORT]"),
			"Master servers, for announcing and for the Join list"),
		toggle("server.logging", &s.Logging, false, "Log every kill and capture too"),
		declare("server.bots", &s.Bots, 0, between(0, rules.MostPlayers),
			"Fill the game with bots up to this many players; they give way to people"),
		declare("server.botlevel", &s.BotLevel, rules.Normal, difficulties(), "Level of the bots that fill the game"),
		declare("server.resulttime", &s.ResultTime, 20, between(0, 600), "Seconds for which the result of a round is shown"),
		declare("server.loadtime", &s.LoadTime, 7, between(0, 60),
			"Seconds that NetPanzer's own clients get to load the next map"),
		toggle("server.interactive_console", &s.Console, true, "Read commands from standard input, from the next start"),
		declare("server.command_burst_limit", &s.burstLimit, 18, between(0, 65535), unusedHelp),
		toggle("server.authentication", &s.authentication, false, unusedHelp),
		declare("server.authserver", &s.authServer, "", line(255), unusedHelp),
	}
}

// realBot is how NetPanzer 0.9's own bot plays. Ours have levels instead.
type realBot struct {
	class, actionSpeed int
	allied             bool
}

func (b *realBot) declare() []Setting {
	return []Setting{
		declare("bot.class", &b.class, 1, between(0, 255), unusedHelp),
		declare("bot.action_speed", &b.actionSpeed, 1, between(0, 255), unusedHelp),
		toggle("bot.allied", &b.allied, true, unusedHelp),
	}
}

func difficulties() syntax[rules.Difficulty] {
	return syntax[rules.Difficulty]{
		Setting: oneOf(rules.DifficultyNames()...).Setting,
		format:  rules.Difficulty.String,
		parse: func(text string) (rules.Difficulty, bool) {
			difficulty, err := rules.ParseDifficulty(text)
			return difficulty, err == nil
		},
	}
}
