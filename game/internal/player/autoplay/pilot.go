// Package autoplay plays a mission's side by its walkthrough. Like a person, it knows only its world and acts only by orders.
package autoplay

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/mission"
	"github.com/panzer8/panzer8/game/internal/player/bot"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// pace is the time between two steps, and between two looks at what a step waits for. A hand could keep it up.
const pace = unit.Second / 2

// Pilot plays through one client.
type Pilot struct {
	client  *client.Client
	world   *world.World
	mission *mission.Mission
	steps   []mission.Step
	atlas   *bot.Atlas
	seed    uint64

	progress progress
	bot      *bot.Bot // nil unless the step has one
	fault    error
}

type progress struct {
	begun        int // how many steps
	since, acted unit.Tick
	units        []unit.ID // of the step
	groups       []group
}

type group struct {
	name  string
	units []unit.ID
}

// New returns a pilot. Without a walkthrough, a hard bot plays.
func New(c *client.Client, m *mission.Mission, atlas *bot.Atlas, seed uint64) *Pilot {
	p := &Pilot{client: c, world: c.World, mission: m, steps: m.Walkthrough, atlas: atlas, seed: seed}
	if len(p.steps) == 0 {
		p.steps = []mission.Step{{Bot: []rules.Difficulty{rules.Hard}}}
	}
	return p
}

// Line returns where in the script the current step stands, or 0.
func (p *Pilot) Line() int {
	if p.progress.begun == 0 {
		return 0
	}
	return p.step().Line
}

func (p *Pilot) step() *mission.Step { return &p.steps[p.progress.begun-1] }

// Step plays one tick. Call it after the client's Step. An error is a fault of the walkthrough.
func (p *Pilot) Step() error {
	w := p.world
	if w.Phase != world.Playing || w.InLobby() || p.fault != nil {
		return p.fault
	}
	if w.Clock >= unit.Second && w.Clock%pace == 0 {
		p.follow()
		p.client.Flush()
	}
	if p.bot != nil {
		p.bot.Step()
	}
	return p.fault
}

// follow begins the next step if this one is over. The last lasts to the end.
func (p *Pilot) follow() {
	switch now := p.world.Clock; {
	case p.progress.begun == 0 || p.progress.begun < len(p.steps) && p.isOver(p.step()):
		p.progress.begun++
		p.progress.since = now
		p.startBot()
		p.act(p.step())
	case p.step().Every > 0 && now >= p.progress.acted+p.step().Every:
		p.act(p.step())
	}
}

// startBot gives the step's bot, if it has one, all units but those in named groups.
func (p *Pilot) startBot() {
	if p.bot = nil; len(p.step().Bot) == 0 {
		return
	}
	p.bot = bot.New(p.client, p.step().Bot[0], p.atlas, p.seed)
	for _, g := range p.progress.groups {
		for _, id := range g.units {
			p.bot.Reserve(id, true)
		}
	}
}

func (p *Pilot) fail(format string, details ...any) {
	if p.fault == nil {
		p.fault = fmt.Errorf("%s:%d: %s", p.mission.Sources[len(p.mission.Sources)-1].Path, p.Line(), fmt.Sprintf(format, details...))
	}
}

func (p *Pilot) groupNamed(name string) *group {
	if i := slices.IndexFunc(p.progress.groups, func(g group) bool { return strings.EqualFold(g.name, name) }); i >= 0 {
		return &p.progress.groups[i]
	}
	return nil
}

// State is how far a pilot has come, for a saved game. The names of its fields are part of the saved format.
type State struct {
	progress progress
	bot      bot.State
}

// State returns how far the pilot has come. It is good until the next Step.
func (p *Pilot) State() State {
	state := State{progress: p.progress}
	if p.bot != nil {
		state.bot = p.bot.State()
	}
	return state
}

// Restore makes a new pilot go on from a saved state.
func (p *Pilot) Restore(state State) error {
	if state.progress.begun < 0 || state.progress.begun > len(p.steps) {
		return errors.New("the saved walkthrough is past its end")
	}
	if p.progress = state.progress; p.progress.begun == 0 || len(p.step().Bot) == 0 {
		return nil
	}
	p.bot = bot.New(p.client, p.step().Bot[0], p.atlas, p.seed)
	return p.bot.Restore(state.bot)
}
