package settings

import "net/url"

// Player is who the user is in a game.
type Player struct {
	Name  string
	Flag  string // name of the chosen flag; empty until one is picked
	Style string // name of the tanks' paint; empty means the game's first
}

func (p *Player) declare() []Setting {
	return []Setting{
		declare("player.name", &p.Name, "Player", line(63), "Your name; a server keeps the first 24 characters"),
		declare("player.flag", &p.Flag, "", line(255), "Name of your flag; empty asks for one"),
		declare("player.style", &p.Style, "", line(63), "Paint of your tanks, in games that offer that unit style"),
	}
}

// Data is which art, sounds and maps the game uses.
type Data struct {
	Set     string   // auto, or the name of a base
	ModsOff []string // the names of their folders or zips
}

func (d *Data) declare() []Setting {
	return []Setting{
		declare("data.set", &d.Set, "auto", oneOf("auto", "netpanzer", "netpanzer-0.9", "builtin"),
			"Data set, from the next start; auto takes NetPanzer's where it is installed"),
		declare("data.modsoff", &d.ModsOff, nil, listOf(fileName(), ",", "file names, with %2C for a comma"),
			"Installed mods that are switched off"),
	}
}

// fileName is escaped as in a URL, so that a list can hold any.
func fileName() syntax[string] {
	return syntax[string]{format: url.PathEscape, parse: func(text string) (string, bool) {
		name, err := url.PathUnescape(text)
		return name, err == nil
	}}
}

// Join is what the Join screen remembers.
type Join struct {
	Address    string
	Favourites []string
	LAN        bool
}

func (j *Join) declare() []Setting {
	return []Setting{
		declare("join.address", &j.Address, "", line(300), "The server last joined"),
		declare("join.favourites", &j.Favourites, nil, names("HOST[:PORT]"), "Servers that the Join list always shows"),
		toggle("join.lan", &j.LAN, true, "Look for servers on the local network"),
	}
}

// Replay is how matches are recorded.
type Replay struct {
	Record bool
	Keep   int
}

func (r *Replay) declare() []Setting {
	return []Setting{
		toggle("replay.record", &r.Record, true, "Record every match played in the window"),
		declare("replay.keep", &r.Keep, 50, between(1, 10000), "Automatic recordings to keep"),
	}
}
