package menus

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"github.com/panzer8/panzer8/game/internal/net/remote"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

// serverList is the table of the Join page.
type serverList struct {
	ui.List
	padlock *gfx.Surface
}

func (p *page) addServerList(area image.Rectangle) *serverList {
	l := &serverList{padlock: padlock(p.Desktop.Theme.Colors), List: ui.List{Rect: area, Columns: []ui.Column{
		{Width: 24, Align: ui.Right}, // the padlock, and the favourite's star
		{Title: "Name", Width: 196},
		{Title: "Players", Width: 72, Align: ui.Center},
		{Title: "Map", Width: 144},
		{Title: "Version", Width: 64},
		{Title: "Ping", Width: 60, Align: ui.Right},
		{Width: 40, Align: ui.Right},
	}}}
	p.View.Add(&l.List)
	return l
}

func padlock(colors *palette.Named) *gfx.Surface {
	icon := gfx.NewSurface(9, 11)
	icon.OutlineRect(ui.Rect(2, 0, 5, 6), colors.Gray64)
	icon.FillRect(ui.Rect(0, 4, 9, 7), colors.Yellow)
	icon.OutlineRect(ui.Rect(0, 4, 9, 7), colors.Gray64)
	icon.VLine(4, 6, 9, colors.Gray64)
	return icon
}

func (l *serverList) show(listings []remote.Listing, isFavourite func(remote.Address) bool) {
	l.Rows = make([]ui.Row, len(listings))
	for i, listing := range listings {
		var star, lan string
		if isFavourite(listing.Address) {
			star = "*"
		}
		if listing.Nearby {
			lan = "LAN"
		}
		name, players, mapName, ping := summarize(listing)
		l.Rows[i] = ui.Row{Cells: []string{star, name, players, mapName, listing.Release(), ping, lan}, Faint: !listing.Compatible()}
		if listing.Address.Locked {
			l.Rows[i].Icon = l.padlock
		}
	}
}

func summarize(listing remote.Listing) (name, players, mapName, ping string) {
	status := listing.Status
	switch {
	case listing.Silent:
		return listing.Address.HostPort, "", "no answer", ""
	case status == nil:
		return listing.Address.HostPort, "", "asking...", ""
	}
	if mapName = status.Map; !listing.Compatible() {
		mapName = "another version"
	}
	return cmp.Or(status.Name, listing.Address.HostPort), fmt.Sprintf("%d/%d", status.NumPlayers, status.MaxPlayers), mapName,
		fmt.Sprintf("%d ms", listing.Ping.Milliseconds())
}

func describeServer(listing remote.Listing) string {
	status := listing.Status
	switch {
	case listing.Silent:
		return "This server does not answer questions. It may still let you join: NetPanzer's own answer only if they are public."
	case status == nil:
		return ""
	case !listing.Compatible():
		return fmt.Sprintf("This server speaks protocol %d. panzer8 speaks %d and %d, as NetPanzer 0.8.7 and 0.9 do.",
			status.Protocol, wire.Protocol1122.Version(), wire.Protocol1128.Version())
	}
	players := make([]string, len(status.Players))
	for i, player := range status.Players {
		players[i] = fmt.Sprintf("%s (%d)", player.Name, player.Points)
	}
	return fmt.Sprintf("%s game, %s each, %s played\nMaps: %.68s\nPlayers: %s", status.GameStyle, kit.Count(status.UnitsPerPlayer, "unit"),
		kit.Count(status.Minutes, "minute"), cmp.Or(status.MapCycle, status.Map), cmp.Or(strings.Join(players, ", "), "none"))
}

func describeSearch(servers *remote.Directory) string {
	answered := 0
	for _, listing := range servers.Listings {
		if listing.Status != nil {
			answered++
		}
	}
	text := kit.Count(answered, "server") + " answered."
	if servers.Searching() {
		text = "Looking for servers..."
	}
	switch failures := servers.Failures; {
	case len(failures) == 1:
		text += fmt.Sprint(" No list from ", failures[0])
	case len(failures) > 1:
		text += fmt.Sprintf(" No list from %d sources, among them %v", len(failures), failures[0])
	}
	return text
}
