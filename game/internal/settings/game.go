package settings

import "github.com/panzer8/panzer8/game/internal/rules"

// Game is the rules of a match, its maps, and who may take part.
type Game struct {
	rules.Setup
	Rules        string // auto, or the name of the Edition that a server puts into the Setup
	MapStyle     string
	UnitStyles   []string // empty means those of the data
	MapCycle     []string // empty means the data set's default maps
	Map          string   // the map being played
	UnitProfiles []string
	Clouds       int
	WindSpeed    int // pixels a second

	AdminPass      string
	GamePass       string
	AllowMultiIP   bool
	AutoKickTime   int // minutes; 0 means never
	LowScoreLimit  int // 0 means never
	AntiCheat      int
	ChangeFlagTime int // minutes
}

func (g *Game) declare() []Setting {
	profiles := []string{"Manta", "Panther1", "Titan", "Stinger", "Bobcat", "Bear", "Archer", "Wolf", "Drake", "Spanzer"}
	return []Setting{
		declare("game.rules", &g.Rules, "auto", oneOf(append([]string{"auto"}, rules.EditionNames()...)...),
			"Which NetPanzer's power-ups and turning to play with, from the next round; auto takes those of the data"),
		declare("game.gametype", &g.Type, rules.Objective,
			numbered[rules.GameType]("objective", "fraglimit", "timelimit", "objectiveandfrags", "fragsortime"), "What ends a round"),
		declare("game.maxplayers", &g.MaxPlayers, 8, between(1, rules.MostPlayers), "Player slots, bots included; from the next start"),
		declare("game.maxunits", &g.MaxUnits, 288, between(1, 65535),
			"Units for all players together, shared equally among the slots; from the next round"),
		declare("game.occupationpercentage", &g.OccupationPercent, 75, between(1, 100),
			"Share of the outposts that wins an objective game"),
		declare("game.fraglimit", &g.FragLimit, 300, between(1, 32767), "Kills that win a frag limit game"),
		declare("game.timelimit", &g.TimeLimit, 30, between(1, 10080), "Minutes that a time limit game lasts"),
		declare("game.objectivetime", &g.ObjectiveTime, 0, between(0, 10080),
			"Minutes after which the leader wins an objective game; 0 means never"),
		declare("game.mapcycle", &g.MapCycle, nil, names("map names"),
			"Maps to play in turn; empty means the data set's default maps"),
		declare("game.map", &g.Map, "", line(255), "The map being played; change it with the changelevel command"),

		toggle("game.powerups", &g.PowerUps, true, "Scatter power-ups over the map"),
		toggle("game.allowallies", &g.AllowAllies, true, "Let players form alliances"),
		toggle("game.enable_bases", &g.EnableBases, true, "Play with outposts, from the next map"),
		declare("game.base_capture_mode", &g.CaptureMode, rules.PadZone, numbered[rules.Zone]("none", "pad", "compound"),
			"Where a unit must stand to take an outpost"),
		declare("game.base_limit", &g.BaseLimit, 0, between(0, 65535), "Outposts that one player may hold; 0 means no limit"),
		declare("game.respawntype", &g.Respawn, rules.RespawnRotation, numbered[rules.RespawnType]("rotation", "random", "elsewhere"),
			"How a spawn point is chosen"),
		declare("game.unit_profiles", &g.UnitProfiles, profiles, listOf(line(63), ", \t", "profile names"),
			"Unit types, from the next round"),
		declare("game.unit_spawnlist", &g.SpawnList, []int{1, 1, 1, 1, 1, 1, 1, 1, 1, 1},
			listOf(between(0, 10000), ", \t", "numbers from 0 to 10000"), "Units of each type that a player starts with"),
		declare("game.units_styles", &g.UnitStyles, nil, listOf(line(63), ", \t\"", "style names"),
			"Paints that players choose from, from the next start; empty means all of the data's"),
		declare("game.mapstyle", &g.MapStyle, "SummerDay", line(16), "Look of the maps, for those who join from now on"),
		declare("game.cloudcoverage", &g.Clouds, 0, between(0, 20000), "Number of clouds, for those who join from now on"),
		declare("game.windspeed", &g.WindSpeed, 30, between(0, 1000), "Wind in pixels a second, which moves clouds and smoke"),

		declare("game.adminpass", &g.AdminPass, "", password(128), "Password for remote admins; empty allows none"),
		declare("game.gamepass", &g.GamePass, "", password(31), "Password for joining; empty means an open game"),
		toggle("game.allowmultiip", &g.AllowMultiIP, true, "Let several players join from one address"),
		declare("game.autokicktime", &g.AutoKickTime, 20, between(0, 10080),
			"Idle minutes after which a player is removed; 0 means never"),
		declare("game.lowscorelimit", &g.LowScoreLimit, 0, between(-32768, 0),
			"Points at which a player is removed; 0 means never"),
		declare("game.anticheat", &g.AntiCheat, 3, between(1, 5), "How many messages a player may send: 1 is strict, 5 is lax"),
		declare("game.changeflagtime", &g.ChangeFlagTime, 1, between(0, 10080),
			"Minutes between changes of flag; 0 means any time"),
	}
}
