package menus

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

const addToCycle, removeFromCycle = "Add to cycle", "Remove from cycle"

// hostPage sets up a game that others can join. Its lobby proposes the selected map, and the cycle follows that.
type hostPage struct {
	*page
	first       string
	cycle, port *ui.InputField
	toggle      *ui.Button
}

func (m *Menus) showHostPage() {
	first := ""
	for _, name := range slices.Concat(m.Settings.Game.MapCycle, server.DefaultMaps(m.Data)) {
		if m.Data.HasMap(name) {
			first = name
			break
		}
	}
	m.ShowHost(first)
}

func sameName(name string) func(string) bool {
	return func(other string) bool { return strings.EqualFold(other, name) }
}

// ShowHost starts the Host page, with a map selected.
func (m *Menus) ShowHost(first string) {
	const labelWidth, longestCycle = 112, 2000
	p := &hostPage{page: m.newPage("Host"), first: first}
	top := newForm(p.Panel, p.area, labelWidth)
	top.Heading("FIRST MAP")
	maps := p.addMapChooser(top.Take(thumbnailSide), first, func(name string) {
		p.first = name
		p.followCycle()
	})
	p.toggle = &ui.Button{Rect: maps.facts.Rect, OnClick: p.toggleInCycle}
	p.toggle.Rect.Min.Y = p.toggle.Rect.Max.Y - kit.RowPitch
	maps.facts.Rect.Max.Y = p.toggle.Rect.Min.Y
	p.View.Add(p.toggle)
	p.cycle = top.field("Map cycle", "game.mapcycle", longestCycle)
	saveCycle := p.cycle.OnChange
	p.cycle.OnChange = func(text string) {
		saveCycle(text)
		p.followCycle()
	}
	p.followCycle()

	leftArea, rightArea := kit.Halves(top.Free)
	p.addServer(newForm(p.Panel, leftArea, labelWidth))
	right := newForm(p.Panel, rightArea, labelWidth)
	right.Heading("FORCES AND GROUND")
	right.addGround()
	right.addPaint()
	right.Note(3, func() string {
		return "Teams, bots, starts and the game type are chosen in the lobby, where your guests gather."
	})
	right.Check("Let browsers join, at "+webPlace(right.Setting("server.webaddress").Value()), "server.web")

	p.addAction("Open the lobby", p.open)
	p.View.Focus(maps.list)
	m.Nodes.Start(p)
}

func (p *hostPage) addServer(f *form) {
	f.Heading("SERVER")
	f.field("Your name", "player.name", longestName)
	f.field("Server name", "server.name", 60)
	p.port = f.field("Port", "server.port", 5)
	p.port.OnChange = nil // half a number is no port, so open reads it
	f.field("Game password", "game.gamepass", longestPassword)
	f.field("Admin pass", "game.adminpass", 128)
	f.stepper("Players", "game.maxplayers", steps{2, rules.MostPlayers, 1}, nil)
	f.stepper("Bots", "server.bots", steps{0, rules.MostPlayers, 1}, func(players int) string {
		if players < 2 { // the host is the first
			return "None"
		}
		return fmt.Sprint("Fill ", min(players, p.menus.Settings.Game.MaxPlayers), " slots")
	})
	f.choice("Bot level", "server.botlevel", []option{{"Easy", "easy"}, {"Normal", "normal"}, {"Hard", "hard"}, {"Expert", "expert"}})
	f.Check("List it on the master servers", "server.public")
}

func webPlace(address string) string {
	if strings.Contains(address, ":") {
		return address
	}
	return "port " + address
}

func (p *hostPage) inCycle() bool {
	return slices.ContainsFunc(p.menus.Settings.Game.MapCycle, sameName(p.first))
}

func (p *hostPage) followCycle() {
	p.toggle.Text = addToCycle
	if p.inCycle() {
		p.toggle.Text = removeFromCycle
	}
}

func (p *hostPage) toggleInCycle() {
	cycle := slices.DeleteFunc(slices.Clone(p.menus.Settings.Game.MapCycle), sameName(p.first))
	if !p.inCycle() {
		cycle = append(cycle, p.first)
	}
	p.menus.Save(func(s *settings.Settings) { s.Game.MapCycle = cycle })
	p.cycle.SetText(strings.Join(p.menus.Settings.Game.MapCycle, ", "))
	p.followCycle()
}

func (p *hostPage) open() {
	m := p.menus
	port, err := strconv.ParseUint(strings.TrimSpace(p.port.Text()), 10, 16)
	if err != nil {
		m.ShowProblem("Port", fmt.Sprintf("The port must be a number up to 65535. The usual one is %d.", rules.DefaultPort))
		return
	}
	m.Save(func(s *settings.Settings) { s.Server.Port = int(port) })
	for _, name := range m.Settings.Game.MapCycle {
		if !m.Data.HasMap(name) {
			m.ShowProblem("Map cycle", fmt.Sprintf("There is no map named %q. Take it out of the cycle.", name))
			return
		}
	}
	m.Launcher.Host(p.first)
}
