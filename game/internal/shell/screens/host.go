package screens

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

const addToCycle, removeFromCycle = "Add to cycle", "Remove from cycle"

// hostPage sets up a game that others can join. It starts on the selected map, and goes on through the cycle.
type hostPage struct {
	*menu
	first       string
	cycle, port *ui.InputField
	toggle      *ui.Button
}

func (env *Env) showHost() {
	first := ""
	for _, name := range slices.Concat(env.Settings.Game.MapCycle, server.DefaultMaps(env.Data)) {
		if slices.ContainsFunc(env.Data.MapNames(), sameName(name)) {
			first = name
			break
		}
	}
	env.showHostOn(first)
}

func sameName(name string) func(string) bool {
	return func(other string) bool { return strings.EqualFold(other, name) }
}

func (env *Env) showHostOn(first string) {
	const labelWidth, longestCycle = 112, 2000
	p := &hostPage{menu: env.newMenu("Host"), first: first}
	top := p.form(p.page, labelWidth)
	top.heading("FIRST MAP")
	maps := p.addMapChooser(top.take(thumbnailSide), first, func(name string) {
		p.first = name
		p.followCycle()
	})
	p.toggle = &ui.Button{Rect: maps.facts.Rect, OnClick: p.toggleInCycle}
	p.toggle.Rect.Min.Y = p.toggle.Rect.Max.Y - rowPitch
	maps.facts.Rect.Max.Y = p.toggle.Rect.Min.Y
	p.view.Add(p.toggle)
	p.cycle = top.field("Map cycle", "game.mapcycle", longestCycle)
	saveCycle := p.cycle.OnChange
	p.cycle.OnChange = func(text string) {
		saveCycle(text)
		p.followCycle()
	}
	p.followCycle()

	leftArea, rightArea := halves(top.free)
	p.addServer(p.form(leftArea, labelWidth))
	right := p.form(rightArea, labelWidth)
	right.heading("RULES")
	right.addRules(maps)
	right.check("Alliances", "game.allowallies")

	p.addAction("Play", p.play)
	p.view.Focus(maps.list)
	env.Nodes.Start(p)
}

func (p *hostPage) addServer(f *form) {
	f.heading("SERVER")
	f.field("Your name", "player.name", longestName)
	f.field("Server name", "server.name", 60)
	p.port = f.field("Port", "server.port", 5)
	p.port.OnChange = nil // half a number is no port, so play reads it
	f.field("Game password", "game.gamepass", longestPassword)
	f.field("Admin pass", "game.adminpass", 128)
	f.stepper("Players", "game.maxplayers", steps{2, rules.MostPlayers, 1}, nil)
	f.stepper("Bots", "server.bots", steps{0, rules.MostPlayers, 1}, func(players int) string {
		if players < 2 { // the host is the first
			return "None"
		}
		return fmt.Sprint("Fill ", min(players, p.env.Settings.Game.MaxPlayers), " slots")
	})
	f.choice("Bot level", "server.botlevel", []option{{"Easy", "easy"}, {"Normal", "normal"}, {"Hard", "hard"}})
	f.check("List it on the master servers", "server.public")
}

func (p *hostPage) inCycle() bool {
	return slices.ContainsFunc(p.env.Settings.Game.MapCycle, sameName(p.first))
}

func (p *hostPage) followCycle() {
	p.toggle.Text = addToCycle
	if p.inCycle() {
		p.toggle.Text = removeFromCycle
	}
}

func (p *hostPage) toggleInCycle() {
	cycle := slices.DeleteFunc(slices.Clone(p.env.Settings.Game.MapCycle), sameName(p.first))
	if !p.inCycle() {
		cycle = append(cycle, p.first)
	}
	p.env.save(func(s *settings.Settings) { s.Game.MapCycle = cycle })
	p.cycle.SetText(strings.Join(p.env.Settings.Game.MapCycle, ", "))
	p.followCycle()
}

func (p *hostPage) play() {
	env := p.env
	port, err := strconv.ParseUint(strings.TrimSpace(p.port.Text()), 10, 16)
	if err != nil {
		env.ShowProblem("Port", fmt.Sprintf("The port must be a number up to 65535. The usual one is %d.", rules.DefaultPort))
		return
	}
	env.save(func(s *settings.Settings) { s.Server.Port = int(port) })
	for _, name := range env.Settings.Game.MapCycle {
		if !slices.ContainsFunc(env.Data.MapNames(), sameName(name)) {
			env.ShowProblem("Map cycle", fmt.Sprintf("There is no map named %q. Take it out of the cycle.", name))
			return
		}
	}
	env.host(p.first)
}

// host starts a server on a copy of the settings, so that what its admins change ends with the game.
func (env *Env) host(first string) {
	options := server.Options{Settings: env.Settings.Clone(), Map: first, Seed: rand.Uint64(), Log: env.Log}
	if rules := &options.Settings.Game; len(rules.MapCycle) == 0 {
		rules.MapCycle = []string{first}
	}
	env.load(first, func() { env.showHostOn(first) }, func(_ context.Context, report func(string, int)) (loaded, error) {
		report("Loading the map and opening the port", 30)
		game, address, err := match.Host(env.Data, env.Files, options)
		if err != nil {
			return loaded{}, err
		}
		return loaded{closer: game, start: func() (node.Node, error) {
			seat := env.newSeat("")
			return seat.play(Session{
				Client: game.Join(seat.options), Step: game.Step, Close: game.Close,
				Greeting: greetHost(options.Settings, address.Port()),
			}, game.Server)
		}}, nil
	})
}

func greetHost(settings *settings.Settings, port uint16) string {
	greeting := fmt.Sprintf("You are hosting on port %d. Leaving ends the game for everybody.", port)
	if settings.Server.Public && len(settings.Server.MasterServers) > 0 {
		greeting += " The game is public: the master servers list it."
	}
	return greeting
}
