package sketch

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
)

// Kit says which tiles of a tileset fit together. It is the content of a .kit file, which is JSON.
type Kit struct {
	Tileset  string    `json:"tileset"` // a file in the wads folder
	Terrains []Terrain `json:"terrains"`
	Stamps   []Stamp   `json:"stamps"`
}

// Terrain is a Wang set by corners. Each corner between tiles has one of its shades, counted from 1, or is plain grass, 0.
// Two terrains never share a tile, so a line of plain corners runs between them.
type Terrain struct {
	Name   string   `json:"name"`
	Shades []string `json:"shades"`
	// Step is the most by which the corners of one tile differ, where shades are depths or heights.
	// It is 0 where any may meet, as the sizes of tree in a wood do.
	Step    int     `json:"step"`
	Patches []Patch `json:"patches"` // one for every mix of corners that Step allows; only "grass" has the one that is all plain
}

// Patch lists the tiles that have the same corners. Any of them will do.
type Patch struct {
	Corners [4]int               `json:"corners"` // north-west, north-east, south-west, south-east
	Tiles   []terrain.TileNumber `json:"tiles"`
	Closed  []terrain.TileNumber `json:"closed,omitempty"` // look the same but block, for ground that nobody can drive to
}

// Stamp is a block of tiles that is put down whole.
type Stamp struct {
	Name    string  `json:"name"`
	Kind    string  `json:"kind"` // outpost, house, field, stray, road or bridge
	AnchorX int     `json:"anchor_x"`
	AnchorY int     `json:"anchor_y"`        // the anchor is the corner by which it is placed: for an outpost, that of its Location
	Tiles   [][]int `json:"tiles"`           // rows from the north; -1 leaves a place as it is
	Water   [][]int `json:"water,omitempty"` // the shade of water at each corner; without it, all are plain
}

const (
	maxKitBytes = 8 << 20
	maxShades   = 8
	noTile      = -1
)

// DecodeKit reads a .kit file.
func DecodeKit(r io.Reader) (*Kit, error) {
	kit := new(Kit)
	if err := json.NewDecoder(io.LimitReader(r, maxKitBytes)).Decode(kit); err != nil {
		return nil, fmt.Errorf("not a kit of at most %d MB: %w", maxKitBytes>>20, err)
	}
	return kit, nil
}

// Check reports the first fault of the kit, such as a tile that set lacks.
func (k *Kit) Check(set *terrain.Tileset) error {
	for _, t := range k.Terrains {
		if err := t.check(len(set.Tiles)); err != nil {
			return fmt.Errorf("the kit's terrain %q %w", t.Name, err)
		}
	}
	for _, s := range k.Stamps {
		if err := s.check(len(set.Tiles)); err != nil {
			return fmt.Errorf("the kit's stamp %q %w", s.Name, err)
		}
	}
	return nil
}

func (t *Terrain) check(tiles int) error {
	if len(t.Shades) > maxShades || t.Step < 0 || t.Step > maxShades {
		return fmt.Errorf("has %d shades and a step of %d; each must be 0 to %d", len(t.Shades), t.Step, maxShades)
	}
	for _, p := range t.Patches {
		if len(p.Tiles) == 0 || slices.Min(p.Corners[:]) < 0 || slices.Max(p.Corners[:]) > len(t.Shades) {
			return fmt.Errorf("has a patch %v with no tile, or with an unknown shade", p.Corners)
		}
		if last := int(slices.Max(slices.Concat(p.Tiles, p.Closed))); last >= tiles {
			return lackedTile(last, tiles)
		}
	}
	return nil
}

func (s *Stamp) check(tiles int) error {
	rectangular := func(rows [][]int, width, height int) bool {
		return width > 0 && len(rows) == height && !slices.ContainsFunc(rows, func(row []int) bool { return len(row) != width })
	}
	if len(s.Tiles) == 0 || !rectangular(s.Tiles, len(s.Tiles[0]), len(s.Tiles)) ||
		s.Water != nil && !rectangular(s.Water, len(s.Tiles[0])+1, len(s.Tiles)+1) {
		return errors.New("needs rows of tiles of one length, and for any water one more row and column")
	}
	for _, number := range slices.Concat(s.Tiles...) {
		if number < noTile || number >= tiles {
			return lackedTile(number, tiles)
		}
	}
	if slices.ContainsFunc(slices.Concat(s.Water...), func(shade int) bool { return shade < 0 || shade > maxShades }) {
		return fmt.Errorf("has a shade of water that is not 0 to %d", maxShades)
	}
	return nil
}

func lackedTile(number, tiles int) error {
	return fmt.Errorf("has tile %d, but the tileset has only %d tiles", number, tiles)
}

// each calls visit for every tile of a stamp whose anchor lies at the given corner, with its place in the stamp and on the map.
func (s *Stamp) each(anchor terrain.Tile, visit func(inStamp, at terrain.Tile)) {
	for y, row := range s.Tiles {
		for x, number := range row {
			if number != noTile {
				visit(tile(x, y), anchor.Add(tile(x-s.AnchorX, y-s.AnchorY)))
			}
		}
	}
}

func (k *Kit) stamp(name string) (*Stamp, error) {
	i := slices.IndexFunc(k.Stamps, func(s Stamp) bool { return s.Name == name })
	if i < 0 {
		return nil, fmt.Errorf("the kit has no stamp %q", name)
	}
	return &k.Stamps[i], nil
}

func (k *Kit) stampsOf(kind string) (stamps []*Stamp) {
	for i := range k.Stamps {
		if k.Stamps[i].Kind == kind {
			stamps = append(stamps, &k.Stamps[i])
		}
	}
	return stamps
}

func tile(x, y int) terrain.Tile { return terrain.Tile{X: x, Y: y} }
