package console

// GameType says what ends a round.
type GameType uint8

// The game types, numbered as in config files and on the wire.
const (
	Objective GameType = iota
	FragLimit
	TimeLimit
)

// String returns the name that NetPanzer shows in menus and status replies.
func (t GameType) String() string { return [...]string{"Objective", "Frag Limit", "Time Limit"}[t] }

// CaptureMode says where a unit must stand to take an outpost.
type CaptureMode uint8

// The capture modes.
const (
	CaptureNone CaptureMode = iota
	CapturePad
	CaptureCompound
)

// RespawnType says how a spawn point is chosen.
type RespawnType uint8

// The respawn types.
const (
	RespawnRotation RespawnType = iota
	RespawnRandom
)

// MostPlayers is the size of the largest game. NetPanzer's client has 57 player colours, and aborts if it needs another.
const MostPlayers = 57

// Game is the rules of a match.
type Game struct {
	Type              GameType
	MaxPlayers        int
	MaxUnits          int // for all players together
	OccupationPercent int
	FragLimit         int
	TimeLimit         int      // minutes
	MapCycle          []string // empty means the data set's default maps
	Map               string   // the map being played

	PowerUps     bool
	AllowAllies  bool
	EnableBases  bool
	CaptureMode  CaptureMode
	BaseLimit    int // 0 means no limit
	Respawn      RespawnType
	UnitProfiles []string
	SpawnList    []int // by unit type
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
		declare("game.gametype", &g.Type, Objective, numbered[GameType]("objective", "fraglimit", "timelimit"),
			"What ends a round"),
		declare("game.maxplayers", &g.MaxPlayers, 8, between(1, MostPlayers), "Player slots, bots included; from the next start"),
		declare("game.maxunits", &g.MaxUnits, 288, between(1, 65535),
			"Units for all players together, shared equally among the slots; from the next round"),
		declare("game.occupationpercentage", &g.OccupationPercent, 75, between(1, 100),
			"Share of the outposts that wins an objective game"),
		declare("game.fraglimit", &g.FragLimit, 300, between(1, 32767), "Kills that win a frag limit game"),
		declare("game.timelimit", &g.TimeLimit, 30, between(1, 10080), "Minutes that a time limit game lasts"),
		declare("game.mapcycle", &g.MapCycle, nil, names("map names"),
			"Maps to play in turn; empty means the data set's default maps"),
		declare("game.map", &g.Map, "", line(255), "The map being played; change it with the changelevel command"),

		toggle("game.powerups", &g.PowerUps, true, "Scatter power-ups over the map"),
		toggle("game.allowallies", &g.AllowAllies, true, "Let players form alliances"),
		toggle("game.enable_bases", &g.EnableBases, true, "Play with outposts, from the next map"),
		declare("game.base_capture_mode", &g.CaptureMode, CapturePad, numbered[CaptureMode]("none", "pad", "compound"),
			"Where a unit must stand to take an outpost"),
		declare("game.base_limit", &g.BaseLimit, 0, between(0, 65535), "Outposts that one player may hold; 0 means no limit"),
		declare("game.respawntype", &g.Respawn, RespawnRotation, numbered[RespawnType]("rotation", "random"),
			"How a spawn point is chosen"),
		declare("game.unit_profiles", &g.UnitProfiles, profiles, listOf(line(63), ", \t", "profile names"),
			"Unit types, from the next round"),
		declare("game.unit_spawnlist", &g.SpawnList, []int{1, 1, 1, 1, 1, 1, 1, 1, 1, 1},
			listOf(between(0, 10000), ", \t", "numbers from 0 to 10000"), "Units of each type that a player starts with"),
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
