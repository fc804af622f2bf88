package mission

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/panzer8/panzer8/game/internal/luasyntax"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/terrain"
)

const (
	mostPeople  = 8
	mostSides   = 16
	mostHelpers = 16

	// DefaultRadius is that of a place that names none, in tiles.
	DefaultRadius = 4
)

// header reads a script's tables into a Mission.
type header struct {
	reader
	*Mission
	helpers []string
}

// parse returns a mission without its Sources, and the names of the helpers that it uses.
func parse(source Source) (m *Mission, helpers []string, err error) {
	statements, err := luasyntax.Parse(source.Text, source.Path)
	if err != nil {
		return nil, nil, err
	}
	about := assigned(statements, "mission")
	if about == nil {
		return nil, nil, fmt.Errorf(`%s:1: a mission begins with mission = {title = "..."}; helpers belong in %s/lib`, source.Path, folder)
	}
	h := header{reader: reader{path: source.Path}, Mission: &Mission{ID: idOf(source.Path), Series: Extra, Players: 1}}
	h.read(about)
	if steps := assigned(statements, "walkthrough"); steps != nil {
		h.table(steps, fields{"": h.addStep})
	}
	return h.Mission, h.helpers, h.err
}

// assigned returns what the top level of a script gives to a global, or nil.
func assigned(statements []ast.Stmt, global string) ast.Expr {
	for _, statement := range statements {
		if assignment, ok := statement.(*ast.AssignStmt); ok {
			if name, ok := assignment.Lhs[0].(*ast.IdentExpr); ok && name.Value == global {
				return assignment.Rhs[0]
			}
		}
	}
	return nil
}

func (h *header) read(about ast.Expr) {
	var briefing ast.Expr = &ast.TableExpr{}
	h.table(about, fields{
		"title":      into(&h.Title, h.prose),
		"summary":    into(&h.Summary, h.prose),
		"series":     into(&h.Series, h.prose),
		"order":      between(&h.reader, &h.Order, 0, 1_000_000),
		"map":        into(&h.Map, h.text),
		"players":    between(&h.reader, &h.Players, 1, mostPeople),
		"par":        into(&h.Par, h.seconds),
		"introduces": func(v ast.Expr) { h.list(v, func(v ast.Expr) { h.NewUnits = append(h.NewUnits, h.prose(v)) }) },
		"briefing":   func(v ast.Expr) { briefing = v }, // it names places, which may follow it
		"places": func(v ast.Expr) {
			h.named(v, func(name string, v ast.Expr) { h.Places = append(h.Places, h.spot(name, v)) })
		},
		"sides":    func(v ast.Expr) { h.list(v, h.addSide) },
		"settings": func(v ast.Expr) { h.named(v, h.addSetting) },
		"uses":     func(v ast.Expr) { h.list(v, func(v ast.Expr) { h.helpers = append(h.helpers, h.text(v)) }) },
	})
	h.list(briefing, h.addParagraph)
	if h.Title == "" {
		h.fail(about, "a mission needs a title")
	}
	if len(h.Sides) > mostSides || len(h.helpers) > mostHelpers {
		h.fail(about, "a mission has at most %d sides and uses at most %d helpers", mostSides, mostHelpers)
	}
}

// spot reads {X, Y}, perhaps with a radius and a label.
func (h *header) spot(name string, value ast.Expr) Place {
	place := Place{Name: name, Radius: DefaultRadius}
	var numbers []int
	h.table(value, fields{
		"":       func(v ast.Expr) { numbers = append(numbers, h.whole(v, 0, terrain.MaxMapSide-1)) },
		"radius": between(&h.reader, &place.Radius, 0, terrain.MaxMapSide),
		"label":  into(&place.Label, h.prose),
	})
	if len(numbers) != 2 {
		h.fail(value, "a place is {X, Y}, in tiles")
		return place
	}
	place.Tile = terrain.Tile{X: numbers[0], Y: numbers[1]}
	return place
}

func (h *header) addParagraph(value ast.Expr) {
	var paragraph Paragraph
	point := func(v ast.Expr) {
		place, found := h.Place(h.text(v))
		if !found {
			h.fail(v, "mission.places has no %.40q", h.text(v))
		}
		paragraph.Places = append(paragraph.Places, place)
	}
	if isTable(value) {
		h.table(value, fields{"": into(&paragraph.Text, h.prose), "at": func(v ast.Expr) { h.list(v, point) }})
	} else {
		paragraph.Text = h.prose(value)
	}
	h.Briefing = append(h.Briefing, paragraph)
}

func (h *header) addSide(value ast.Expr) {
	side, friendly := Side{}, false
	if isTable(value) {
		h.table(value, fields{
			"": into(&side.Name, h.prose), "flag": into(&side.Flag, h.text), "style": into(&side.Style, h.text),
			"ally": into(&friendly, h.truth),
			"team": between(&h.reader, &side.Team, 1, rules.MostPlayers), "color": between(&h.reader, &side.Color, 1, rules.MostPlayers),
		})
	} else {
		side.Name = h.prose(value)
	}
	if friendly {
		side.Team = PeopleTeam
	}
	side.Team = cmp.Or(side.Team, PeopleTeam+1)
	if side.Name == "" || slices.ContainsFunc(h.Sides, func(other Side) bool { return strings.EqualFold(other.Name, side.Name) }) {
		h.fail(value, `a side needs a name of its own, as in {"Raiders"}`)
	}
	h.Sides = append(h.Sides, side)
}

func (h *header) addSetting(key string, value ast.Expr) {
	open := []string{
		"base_capture_mode", "base_limit", "cloudcoverage", "enable_bases", "mapstyle", "maxunits", "powerups", "rules",
		"unit_profiles", "unit_spawnlist", "windspeed",
	}
	assignment := "game." + key + "=" + h.spelling(value)
	if !slices.Contains(open, key) {
		h.fail(value, "a mission cannot set %.40q, only: %s", key, strings.Join(open, ", "))
	} else if err := settings.Defaults().Assign(assignment); err != nil {
		h.fail(value, "%v", err)
	}
	h.Settings = append(h.Settings, assignment)
}

// Adapt returns a copy of a user's settings with the rules of the mission. Only who may join stays the user's choice.
func (m *Mission) Adapt(chosen *settings.Settings) (*settings.Settings, error) {
	const unitsEach = 100
	adapted, own := chosen.Clone(), &chosen.Game
	adapted.Server.Bots, adapted.Server.Motd = 0, ""
	game := &adapted.Game
	*game = settings.Defaults().Game
	game.AdminPass, game.GamePass, game.AllowMultiIP, game.AntiCheat = own.AdminPass, own.GamePass, own.AllowMultiIP, own.AntiCheat
	game.MaxPlayers = m.Players + len(m.Sides)
	game.MaxUnits, game.PowerUps, game.AllowAllies, game.ChangeFlagTime = unitsEach*game.MaxPlayers, false, false, 0
	if m.Map == "" {
		game.MapStyle = own.MapStyle // the look goes with the map
	}
	return adapted, adapted.Assign(m.Settings...)
}
