package land

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
	"github.com/panzer8/panzer8/tools/artgen/internal/scenery"
)

// site is a map under construction.
type site struct {
	blueprint
	catalogue *catalogue
	soil      grid[soil] // by corner
	taken     grid[bool] // the tiles that some prop paints on
	placed    []placement
	bases     []terrain.Outpost
}

type placement struct {
	prop   *scenery.Prop
	anchor terrain.Tile
}

// survey lays out a whole map. Each step keeps clear of the earlier ones.
func survey(plan blueprint, c *catalogue) *site {
	s := &site{
		blueprint: plan, catalogue: c,
		soil: newGrid[soil](plan.width+1, plan.height+1), taken: newGrid[bool](plan.width, plan.height),
	}
	s.flood()
	s.buildRoads()
	s.buildOutposts()
	s.buildRamparts()
	s.buildVillages()
	s.plantThickets()
	s.scatterStrays()
	s.strewShores()
	s.weather()
	return s
}

// corner returns the corner between tiles that is nearest to a place in the blueprint.
func (s *site) corner(p paint.Point) terrain.Tile {
	return tile(int(math.Round(p.X))+s.width/2, int(math.Round(p.Y))+s.height/2)
}

// point returns where a corner lies in the blueprint.
func (s *site) point(corner terrain.Tile) paint.Point {
	return paint.Pt(float64(corner.X-s.width/2), float64(corner.Y-s.height/2))
}

// middle returns where the middle of a tile lies in the blueprint.
func (s *site) middle(t terrain.Tile) paint.Point {
	p := s.point(t)
	return paint.Pt(p.X+0.5, p.Y+0.5)
}

// under returns the tile that holds a place in the blueprint.
func (s *site) under(p paint.Point) terrain.Tile {
	return s.corner(paint.Pt(math.Floor(p.X), math.Floor(p.Y)))
}

func (s *site) place(prop *scenery.Prop, anchor terrain.Tile) {
	if p := (placement{prop, anchor}); !s.taken.at(anchor) || !slices.Contains(s.placed, p) {
		s.placed = append(s.placed, p)
	}
	for _, offset := range s.catalogue.reach(prop) {
		s.taken.set(anchor.Add(offset), true)
	}
}

// spawns returns the spawn points. The game hands them out starting with the second, so the first opposite pair begins there.
func (s *site) spawns() []terrain.Tile {
	var spawns []terrain.Tile
	for _, p := range s.symmetry.Images(paint.Pt(s.spawn.X+0.5, s.spawn.Y+0.5)) {
		spawns = append(spawns, s.under(p))
	}
	last := len(spawns) - 1
	return slices.Concat(spawns[last:], spawns[:last])
}

func (s *site) patch(t terrain.Tile) patch {
	p := patch{phase: image.Pt(t.X%texturePeriod, t.Y%texturePeriod)}
	for i, corner := range cornersOf(t) {
		p.corners[i] = s.soil.at(corner)
	}
	if p.uniform() && !s.taken.at(t) {
		p.variant = 1 + int((s.seed.White(t.X, t.Y)+1)/2*variants)
	}
	return p
}

// recipes returns what each tile is made of.
func (s *site) recipes(t *tiler) grid[recipe] {
	recipes := newGrid[recipe](s.width, s.height)
	for at := range recipes.places() {
		p := s.patch(at)
		recipes.set(at, recipe{patch: p, class: p.class()})
	}
	slices.SortStableFunc(s.placed, func(a, b placement) int { return cmp.Compare(a.anchor.Y, b.anchor.Y) })
	for _, p := range s.placed {
		t.add(recipes, s.catalogue, p)
	}
	closeGaps(recipes, s.spawns()[0])
	return recipes
}

// add puts a prop on top of the recipes that it reaches.
func (t *tiler) add(recipes grid[recipe], c *catalogue, p placement) {
	for _, offset := range c.reach(p.prop) {
		anchor := image.Point(offset).Mul(-terrain.TileSize)
		recipes.change(p.anchor.Add(offset), func(r *recipe) { r.props = t.stack(layer{r.props, p.prop, anchor}) })
	}
	for offset, class := range p.prop.Classes {
		recipes.change(p.anchor.Add(offset), func(r *recipe) { r.class = class })
	}
}

// closeGaps blocks what nobody can drive to from home, or power-ups would be lost there.
func closeGaps(recipes grid[recipe], home terrain.Tile) {
	ground := terrain.NewGround(recipes.width, recipes.height, func(at terrain.Tile) terrain.Class { return recipes.at(at).class })
	for at := range recipes.places() {
		if !ground.Blocked(at) && !ground.Reachable(home, at) {
			recipes.change(at, func(r *recipe) { r.class = terrain.Obstacle })
		}
	}
}
