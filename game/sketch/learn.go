package sketch

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
)

const (
	// A piece was cut from one picture in reading order, so a tile and the one below it are at most a row apart in number.
	maxPieceWidth = 64
	// Fewer tiles than this that keep together are a scrap of something larger.
	minPieceTiles = 9
	// The walls of every outpost enclose this many.
	minCompoundTiles = 22 * 12
)

// Learn makes a kit for a tileset that has none, such as NetPanzer's, from maps that use it.
//
// Its one terrain is "grass", the commonest open tiles. Its stamps are the blocks of tiles that the maps keep together:
// the "outpost", and others of the kind "piece", which are named after their first tile, as in "piece 8541".
func Learn(tilesetFile string, set *terrain.Tileset, levels []*terrain.Level) *Kit {
	s := newStudy(len(set.Tiles), levels)
	kit := &Kit{Tileset: tilesetFile}
	if grass := s.grass(set); len(grass) > 0 {
		kit.Terrains = []Terrain{{Name: "grass", Patches: []Patch{{Tiles: grass}}}}
	}
	centre, hasOutposts := outpostCentre(levels)
	links, taken := s.links(), make([]bool, len(set.Tiles))
	for first := range terrain.TileNumber(len(set.Tiles)) {
		if taken[first] {
			continue
		}
		places := gather(first, links, taken)
		if len(places) < minPieceTiles {
			continue
		}
		if anchor, isOutpost := places[centre]; isOutpost && hasOutposts && len(places) >= minCompoundTiles {
			kit.Stamps = slices.Insert(kit.Stamps, 0, stampOf("outpost", "outpost", places, anchor))
		} else {
			kit.Stamps = append(kit.Stamps, stampOf(fmt.Sprint("piece ", first), "piece", places, places[first]))
		}
	}
	return kit
}

// study counts how often maps use each tile, and how often the next tiles of the tileset lie east and south of it.
type study struct {
	mostUses       int
	uses, nextEast []int
	south          [][maxPieceWidth + 1]int32 // by how much higher the number of the tile below is
}

func newStudy(tiles int, levels []*terrain.Level) *study {
	s := &study{uses: make([]int, tiles), nextEast: make([]int, tiles), south: make([][maxPieceWidth + 1]int32, tiles)}
	for _, level := range levels {
		m := level.Map
		for start := 0; start < len(m.Tiles); start += m.Width {
			row, below := m.Tiles[start:start+m.Width], m.Tiles[start+m.Width:]
			for x, number := range row {
				s.uses[number]++
				if x+1 < len(row) && row[x+1] == number+1 {
					s.nextEast[number]++
				}
				if x < len(below) && below[x] > number && below[x]-number <= maxPieceWidth {
					s.south[number][below[x]-number]++
				}
			}
		}
	}
	s.mostUses = slices.Max(s.uses)
	return s
}

// isCommon reports whether a tile is part of the ground that lies next to everything.
func (s *study) isCommon(number int) bool { return 4*s.uses[number] > s.mostUses }

func (s *study) grass(set *terrain.Tileset) (tiles []terrain.TileNumber) {
	for number := range s.uses {
		if s.isCommon(number) && !set.Tiles[number].Class.Blocked() {
			tiles = append(tiles, terrain.TileNumber(number))
		}
	}
	return tiles
}

// link leads to a tile that usually lies at an offset from another.
type link struct {
	to     terrain.TileNumber
	offset image.Point
}

// links returns the usual neighbours of each tile.
func (s *study) links() [][]link {
	links := make([][]link, len(s.uses))
	join := func(a, b, together int, offset image.Point) {
		// The outer tiles of a piece are often painted over, so it is enough that the rarer of two keeps to the other.
		if together > 0 && 3*together > 2*min(s.uses[a], s.uses[b]) && !s.isCommon(a) && !s.isCommon(b) {
			links[a] = append(links[a], link{terrain.TileNumber(b), offset})
			links[b] = append(links[b], link{terrain.TileNumber(a), offset.Mul(-1)})
		}
	}
	for number := range s.uses {
		join(number, number+1, s.nextEast[number], image.Pt(1, 0))
		for gap, together := range s.south[number] {
			join(number, number+gap, int(together), image.Pt(0, 1))
		}
	}
	return links
}

// gather follows the links from a tile, and returns where each tile of its piece lies.
func gather(first terrain.TileNumber, links [][]link, taken []bool) map[terrain.TileNumber]image.Point {
	places, filled := map[terrain.TileNumber]image.Point{first: {}}, map[image.Point]bool{{}: true}
	taken[first] = true
	width := 0 // of the piece; a link that implies another leads to a piece that is often put next to it
	for queue := []terrain.TileNumber{first}; len(queue) > 0; queue = queue[1:] {
		for _, next := range links[queue[0]] {
			if taken[next.to] {
				continue
			}
			at := places[queue[0]].Add(next.offset)
			if gap := (int(next.to) - int(queue[0])) * next.offset.Y; gap != 0 {
				if width = cmp.Or(width, gap); gap != width {
					continue
				}
			}
			if !filled[at] && max(at.X, -at.X, at.Y, -at.Y) < maxPieceWidth {
				places[next.to], filled[at], taken[next.to] = at, true, true
				queue = append(queue, next.to)
			}
		}
	}
	return places
}

// outpostCentre returns the tile that most outposts have at their Location.
func outpostCentre(levels []*terrain.Level) (number terrain.TileNumber, found bool) {
	votes := map[terrain.TileNumber]int{}
	for _, level := range levels {
		for _, outpost := range level.Outposts {
			votes[level.Map.At(outpost.Location)]++
		}
	}
	if len(votes) == 0 {
		return 0, false
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(votes)), func(a, b terrain.TileNumber) int { return cmp.Compare(votes[a], votes[b]) }), true
}

func stampOf(name, kind string, places map[terrain.TileNumber]image.Point, anchor image.Point) Stamp {
	var area image.Rectangle
	for _, at := range places {
		area = area.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
	}
	s := Stamp{Name: name, Kind: kind, AnchorX: anchor.X - area.Min.X, AnchorY: anchor.Y - area.Min.Y}
	for range area.Dy() {
		s.Tiles = append(s.Tiles, slices.Repeat([]int{noTile}, area.Dx()))
	}
	for number, at := range places {
		s.Tiles[at.Y-area.Min.Y][at.X-area.Min.X] = int(number)
	}
	return s
}
