// Package bot is a client that plays. It knows only its world and acts only by orders, so it can join any server.
//
// At intervals a bot weighs each outpost and power-up as a mission, gives the most rewarding ones squads that are
// strong enough, and sends what is left to the front. Every order draws on a budget that a person's hand could meet.
package bot

import (
	"maps"
	"math/rand/v2"

	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// savedOrders is how many orders a bot may save up and give in a flurry.
const savedOrders = 8

// Bot plays through one client.
type Bot struct {
	client      *client.Client
	world       *world.World
	atlas       *Atlas
	skill       skill
	temperament Temperament
	source      rand.PCG
	random      *rand.Rand // draws from source

	credit       int // grows by ordersPerMinute each tick; an order costs a Minute
	nextPlan     unit.Tick
	contentUntil unit.Tick
	call         call
	brief        brief

	level                *terrain.Level // that the squads were formed on
	squads               []*squad
	evading, shotOrdered timers
}

// New returns a bot that plays through a client. Bots on one goroutine may share an atlas.
func New(c *client.Client, difficulty rules.Difficulty, atlas *Atlas, seed uint64) *Bot {
	b := &Bot{
		client: c, world: c.World, atlas: atlas, skill: skillOf(difficulty), source: *rand.NewPCG(seed, 0),
		temperament: drawTemperament(seed), evading: timers{}, shotOrdered: timers{},
	}
	b.random = rand.New(&b.source)
	return b
}

// Step thinks for one tick. Call it after the client's Step.
func (b *Bot) Step() {
	w := b.world
	if w.Phase != world.Playing || w.InLobby() || w.Player(w.Me) == nil || len(w.Profiles) == 0 {
		b.level = nil
		return
	}
	if b.level != w.Level {
		b.level, b.squads, b.contentUntil, b.call = w.Level, nil, 0, call{}
		b.nextPlan = w.Tick + unit.Second + unit.Tick(b.random.IntN(int(unit.Second))) // so that bots do not all plan in one tick
	}
	for i := range w.Events {
		switch event := &w.Events[i]; {
		case event.Kind == world.Captured && event.Player == w.Me && w.Clock < longWar:
			b.contentUntil = w.Tick + b.skill.breather
		case event.Kind == world.Destroyed:
			b.Reserve(event.Unit, false) // its id will come again
		case event.Kind == world.Marked:
			b.call, b.nextPlan = call{tile: event.At.Tile(), until: w.Tick + callTime}, min(b.nextPlan, w.Tick+unit.Second)
			b.squads = nil // so that busy units are weighed for it too
		}
	}
	b.credit = min(b.credit+b.skill.ordersPerMinute, savedOrders*int(unit.Minute))
	if w.Tick >= b.nextPlan {
		b.nextPlan = w.Tick + b.skill.planInterval
		b.plan()
	}
	if b.skill.gunnery && (w.Tick+unit.Tick(w.Me))%gunneryInterval == 0 {
		b.fight()
	}
	b.client.Flush()
}

// fight gives the orders that cannot wait for the next plan.
func (b *Bot) fight() {
	b.evading.expire(b.world.Tick)
	b.shotOrdered.expire(b.world.Tick)
	mayMove := b.brief.stance.Posture != HoldStill
	if !b.skill.tactics {
		if mayMove {
			b.evade()
		}
		b.directFire()
	} else if b.canSpend(1) {
		m := b.melee()
		if mayMove {
			b.manoeuvre(&m)
		}
		b.aimEachGun(&m)
	}
}

// spend takes one order from the budget, if that leaves at least reserve more.
func (b *Bot) spend(reserve int) bool {
	if !b.canSpend(reserve) {
		return false
	}
	b.credit -= int(unit.Minute)
	return true
}

func (b *Bot) canSpend(reserve int) bool { return b.credit >= (1+reserve)*int(unit.Minute) }

func (b *Bot) plan() {
	s := b.survey()
	b.manageProduction(s)
	b.dropOldOrders(s)
	b.postSentries(s)
	b.reviewSquads(s)
	b.formSquads(s)
	b.reinforce(s)
	for _, squad := range b.squads {
		b.lead(s, squad)
	}
}

func ids(units []*world.Unit) []unit.ID {
	list := make([]unit.ID, len(units))
	for i, u := range units {
		list[i] = u.ID
	}
	return list
}

// timers holds until when units are left alone with an order.
type timers map[unit.ID]unit.Tick

func (t timers) expire(now unit.Tick) {
	maps.DeleteFunc(t, func(_ unit.ID, until unit.Tick) bool { return until <= now })
}
