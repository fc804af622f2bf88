package mission

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// Step is a part of a walkthrough: what a player does, and then waits for. Fields that it does not use are zero.
//
// A Place with a Name and no Tile is one that mission.places lacks. It is looked for in the player's world.
type Step struct {
	Line int

	Units string // a name given by Group, "rest", or a list for ParseUnits; empty means all
	Near  *Place // only those that are there
	Group string // a name for these units from now on

	Move, AttackMove, Fire *Place
	Attack                 string // a type of unit, or "enemy" for any
	Queue, Stop            bool
	Do                     string // something that only the player's own screen shows, such as "select"
	Build                  string
	At                     string // the outpost that builds; empty means all
	Rally                  *Place
	Bot                    []rules.Difficulty // none, or the level of a bot that plays during this step

	Wait, Every, Limit   unit.Tick
	Arrive               bool
	Shown, Done, Message string // a part of the text of an objective or message
	Own                  string // an outpost
	Have                 string // a list for ParseUnits
	Clear                *Place
}

func (h *header) addStep(value ast.Expr) {
	step := Step{Line: value.Line()}
	units := func(v ast.Expr) string {
		if _, err := ParseUnits(h.text(v)); err != nil {
			h.fail(v, "%v", err)
		}
		return h.text(v)
	}
	h.table(value, fields{
		"units": into(&step.Units, units), "near": into(&step.Near, h.target), "group": into(&step.Group, h.text),

		"move": into(&step.Move, h.target), "attackMove": into(&step.AttackMove, h.target), "fire": into(&step.Fire, h.target),
		"attack": into(&step.Attack, h.text), "queue": into(&step.Queue, h.truth), "stop": into(&step.Stop, h.truth),
		"perform": into(&step.Do, h.text),
		"build":   into(&step.Build, h.text), "at": into(&step.At, h.text), "rally": into(&step.Rally, h.target),
		"bot": func(v ast.Expr) {
			level, err := rules.ParseDifficulty(h.text(v))
			if step.Bot = []rules.Difficulty{level}; err != nil {
				h.fail(v, "%v", err)
			}
		},

		"wait": into(&step.Wait, h.seconds), "every": into(&step.Every, h.seconds), "limit": into(&step.Limit, h.seconds),
		"arrive": into(&step.Arrive, h.truth), "shown": into(&step.Shown, h.text), "done": into(&step.Done, h.text),
		"message": into(&step.Message, h.text), "own": into(&step.Own, h.text), "have": into(&step.Have, units),
		"clear": into(&step.Clear, h.target),
	})
	h.Walkthrough = append(h.Walkthrough, step)
}

func (h *header) target(value ast.Expr) *Place {
	if isTable(value) {
		return new(h.spot("", value))
	}
	place, found := h.Place(h.text(value))
	if !found {
		return &Place{Name: h.text(value), Radius: DefaultRadius}
	}
	place.Name = ""
	return &place
}

// Units is an item of a list such as "3 Titan, Manta, 12".
type Units struct {
	Count int    // or Uncounted
	Type  string // empty if it names none
}

// Uncounted is the Count of an item that has no number.
const Uncounted = -1

// ParseUnits reads a list of units.
func ParseUnits(text string) (list []Units, err error) {
	const most = 10000
	for item := range strings.SplitSeq(text, ",") {
		words := strings.Fields(item)
		if len(words) == 0 {
			continue
		}
		units := Units{Count: Uncounted}
		if count, err := strconv.Atoi(words[0]); err == nil && count >= 0 && count <= most {
			units.Count, words = count, words[1:]
		}
		if len(words) > 1 {
			return nil, fmt.Errorf(`%.40q is no list of units, such as "3 Titan, Manta"`, text)
		}
		units.Type = strings.Join(words, "")
		list = append(list, units)
	}
	return list, nil
}
