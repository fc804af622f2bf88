package master

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Status is what a server tells anybody who asks.
type Status struct {
	Protocol       int
	Name           string
	Version        string
	Map            string
	MapCycle       string
	MapStyle       string // only 0.9's replies have one
	Password       bool   // whether one is needed
	NumPlayers     int
	MaxPlayers     int
	GameStyle      string
	UnitsPerPlayer int
	Minutes        int // played in this round
	TimeLimit      int
	FragLimit      int
	ObjectiveLimit int // outposts needed to win
	Players        []Player
}

// Player is one line of a server's ranking.
type Player struct {
	Name                            string
	Kills, Deaths, Outposts, Points int
	Slot                            int
	FlagChanges                     int
	Flag                            []byte // not part of a status reply, but asked for by slot
}

func (s *Status) encode() []byte {
	password := "n"
	if s.Password {
		password = "y"
	}
	text := appendTokens(nil, "gamename", gameName, "protocol", s.Protocol, "hostname", s.Name, "gameversion", s.Version,
		"mapname", s.Map, "mapcycle", s.MapCycle)
	if s.MapStyle != "" {
		text = appendTokens(text, "mapstyle", s.MapStyle, "authentication", "n")
	}
	text = appendTokens(text, "password", password, "numplayers", s.NumPlayers, "maxplayers", s.MaxPlayers)
	switch {
	case s.NumPlayers == 0:
		text = appendTokens(text, "empty", 1)
	case s.NumPlayers >= s.MaxPlayers:
		text = appendTokens(text, "full", 1)
	}
	text = appendTokens(text, "gamestyle", s.GameStyle, "units_per_player", s.UnitsPerPlayer, "time", s.Minutes,
		"timelimit", s.TimeLimit, "fraglimit", s.FragLimit, "objectivelimit", s.ObjectiveLimit)
	for i, p := range s.Players {
		key := func(name string) string { return playerKey(name, i) }
		text = appendTokens(text, key("player"), p.Name, key("kills"), p.Kills, key("deaths"), p.Deaths, key("score"), p.Outposts,
			key("points"), p.Points, key("flag"), p.Slot, key("flagu"), p.FlagChanges%256)
	}
	return appendTokens(text, "final")
}

func playerKey(name string, i int) string { return fmt.Sprintf("%s_%d", name, i) }

// parseStatus reads a reply. A missing or garbled number counts as 0, since other versions send other keys.
func parseStatus(reply []byte) (*Status, error) {
	const longestValue = 512
	values := map[string]string{}
	for rest := tokens(reply); len(rest) >= 2; rest = rest[2:] {
		values[rest[0]] = strings.TrimSpace(fmt.Sprintf("%.*s", longestValue, rest[1]))
	}
	if values["gamename"] != gameName {
		return nil, errors.New("not a NetPanzer server")
	}
	number := func(key string) int {
		n, _ := strconv.ParseInt(values[key], 10, 32)
		return int(n)
	}
	s := &Status{
		Protocol: number("protocol"), Name: values["hostname"], Version: values["gameversion"],
		Map: values["mapname"], MapCycle: values["mapcycle"], MapStyle: values["mapstyle"], Password: values["password"] == "y",
		NumPlayers: number("numplayers"), MaxPlayers: number("maxplayers"),
		GameStyle: values["gamestyle"], UnitsPerPlayer: number("units_per_player"), Minutes: number("time"),
		TimeLimit: number("timelimit"), FragLimit: number("fraglimit"), ObjectiveLimit: number("objectivelimit"),
	}
	for i := range 255 {
		name, found := values[playerKey("player", i)]
		if !found {
			break
		}
		figure := func(key string) int { return number(playerKey(key, i)) }
		s.Players = append(s.Players, Player{
			Name: name, Kills: figure("kills"), Deaths: figure("deaths"), Outposts: figure("score"), Points: figure("points"),
			Slot: figure("flag"), FlagChanges: figure("flagu"),
		})
	}
	return s, nil
}
