package terrain

// Class is a tile's movement class, as a tileset stores it.
type Class uint8

// The movement classes. Any other value is passable like Grass.
const (
	Road Class = iota // dirt and roads, where tracks raise dust
	Grass
	Rough
	VeryRough
	Obstacle // trees, walls and buildings
	Water
)

// Blocked reports whether no unit can enter a tile of class c.
func (c Class) Blocked() bool { return c == Obstacle || c == Water }

// regionID numbers a connected piece of passable ground: a unit can drive between two tiles exactly when they share one.
type regionID int32

// noRegion is the region of blocked tiles and of tiles off the map.
const noRegion regionID = 0

// Ground is what the rules know of a map: each tile's movement class, and which tiles are connected.
// It never changes, so it may be shared.
type Ground struct {
	width, height int
	classes       []Class
	regions       []regionID
}

// NewGround returns a ground of the given size in tiles, asking classOf once for each tile.
func NewGround(width, height int, classOf func(Tile) Class) *Ground {
	g := &Ground{width: width, height: height, classes: make([]Class, 0, width*height), regions: make([]regionID, width*height)}
	for y := range height {
		for x := range width {
			g.classes = append(g.classes, classOf(Tile{x, y}))
		}
	}
	last := noRegion
	for i, class := range g.classes {
		if !class.Blocked() && g.regions[i] == noRegion {
			last++
			g.flood(Tile{i % width, i / width}, last)
		}
	}
	return g
}

// flood marks all that can be reached from start. Like NetPanzer's units, it slips between obstacles that touch only at a corner.
func (g *Ground) flood(start Tile, region regionID) {
	g.regions[start.Y*g.width+start.X] = region
	for queue := []Tile{start}; len(queue) > 0; queue = queue[1:] {
		for d := range Directions {
			next := queue[0].Add(d.Offset())
			if i := next.Y*g.width + next.X; !g.Blocked(next) && g.regions[i] == noRegion {
				g.regions[i] = region
				queue = append(queue, next)
			}
		}
	}
}

// Size returns the map's width and height in tiles.
func (g *Ground) Size() (width, height int) { return g.width, g.height }

// Contains reports whether t is on the map.
func (g *Ground) Contains(t Tile) bool {
	return uint(t.X) < uint(g.width) && uint(t.Y) < uint(g.height)
}

// Clamp returns the tile of the map that is nearest to t.
func (g *Ground) Clamp(t Tile) Tile {
	return Tile{min(max(t.X, 0), g.width-1), min(max(t.Y, 0), g.height-1)}
}

// Class returns t's movement class. All that is off the map is an Obstacle.
func (g *Ground) Class(t Tile) Class {
	if !g.Contains(t) {
		return Obstacle
	}
	return g.classes[t.Y*g.width+t.X]
}

// Blocked reports whether no unit can enter t.
func (g *Ground) Blocked(t Tile) bool { return g.Class(t).Blocked() }

func (g *Ground) regionOf(t Tile) regionID {
	if !g.Contains(t) {
		return noRegion
	}
	return g.regions[t.Y*g.width+t.X]
}

// Reachable reports whether a unit on from can drive to to.
func (g *Ground) Reachable(from, to Tile) bool {
	region := g.regionOf(from)
	return region != noRegion && region == g.regionOf(to)
}

// NearestReachable returns the tile nearest to want, in a straight line, that a unit on from can drive to.
// It returns from if that is itself blocked.
func (g *Ground) NearestReachable(from, want Tile) Tile {
	region := g.regionOf(from)
	if region == noRegion {
		return from
	}
	want = g.Clamp(want)
	best, bestDistance := from, from.Centre().DistanceSquared(want.Centre())
	consider := func(t Tile) {
		if g.regionOf(t) != region {
			return
		}
		if distance := t.Centre().DistanceSquared(want.Centre()); distance < bestDistance {
			best, bestDistance = t, distance
		}
	}
	for r := 0; int64(r*TileSize)*int64(r*TileSize) < bestDistance; r++ {
		for along := -r; along <= r; along++ {
			consider(want.Add(Tile{along, -r}))
			consider(want.Add(Tile{along, r}))
			consider(want.Add(Tile{-r, along}))
			consider(want.Add(Tile{r, along}))
		}
	}
	return best
}
