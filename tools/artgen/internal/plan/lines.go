package plan

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

func isArea(word string) bool {
	return slices.Contains([]string{"water", "land", "mountains", "crags", "firs", "oaks", "paving", "dirt", "clearing"}, word)
}

// read takes in one line.
func (p *plan) read(keyword string, words []string) error {
	rest := strings.Join(words, " ")
	scan := func(into ...any) error { _, err := fmt.Sscanln(rest, into...); return err }
	switch keyword {
	case "path":
		p.target = rest
	case "about":
		p.Description = rest
	case "size":
		return scan(&p.Width, &p.Height)
	case "seed":
		return scan(&p.Seed)
	case "dryness":
		return scan(&p.Dryness)
	case "rough":
		return scan(&p.rough)
	case "rim":
		if err := scan(&p.rimOf, &p.rim); err != nil || !isArea(p.rimOf) {
			return errors.New(`want a kind of area and a width, such as "firs 5"`)
		}
	case "symmetry":
		return p.readSymmetry(rest)
	default:
		return p.readFigure(keyword, words)
	}
	return nil
}

func (p *plan) readSymmetry(name string) error {
	p.symmetry = map[string]paint.Symmetry{
		"none": still(), "west-east": append(still(), paint.Motion{-1, 0, 0, 1}), "north-south": append(still(), paint.Motion{1, 0, 0, -1}),
		"half-turn": paint.HalfTurn(), "two-mirrors": paint.TwoMirrors(), "quarter-turns": paint.QuarterTurns(), "kaleidoscope": paint.Kaleidoscope(),
	}[name]
	if p.symmetry == nil {
		return errors.New("want none, west-east, north-south, half-turn, two-mirrors, quarter-turns or kaleidoscope")
	}
	return nil
}

// readFigure takes in a line with points, such as "12,40". Its other words are a width or names.
func (p *plan) readFigure(keyword string, words []string) error {
	var points []paint.Point
	var others []string
	for _, word := range words {
		var at paint.Point
		if _, err := fmt.Sscanf(word, "%g,%g", &at.X, &at.Y); err != nil {
			others = append(others, word)
		} else {
			points = append(points, paint.Pt(at.X-float64(p.Width)/2, at.Y-float64(p.Height)/2))
		}
	}
	label := strings.Join(others, " ")
	switch {
	case p.Width == 0 || len(points) == 0:
		return errors.New(`want the size first, and then points such as "12,40"`)
	case isArea(keyword):
		return p.readArea(keyword, label, points)
	case keyword == "outpost":
		return p.readOutposts(strings.Split(label, "|"), points)
	case keyword == "stamp":
		for _, at := range p.corners(p.symmetry.Images(points...)) {
			p.Stamps = append(p.Stamps, sketch.Placement{Stamp: label, At: at})
		}
		return nil
	case label != "":
		return fmt.Errorf("%q is not a point", label)
	}
	return p.readPlaces(keyword, points)
}

func (p *plan) readPlaces(keyword string, points []paint.Point) error {
	switch keyword {
	case "road":
		p.Roads = append(p.Roads, p.paths(points)...)
	case "wall":
		p.Walls = append(p.Walls, p.paths(points)...)
	case "house":
		p.Houses = append(p.Houses, p.corners(p.symmetry.Images(points...))...)
	case "field":
		p.Fields = append(p.Fields, p.corners(p.symmetry.Images(points...))...)
	case "spawn":
		for _, at := range points { // a tile turns about its middle
			for _, middle := range p.symmetry.Images(paint.Pt(at.X+0.5, at.Y+0.5)) {
				p.Spawns = append(p.Spawns, p.corner(paint.Pt(middle.X-0.5, middle.Y-0.5)))
			}
		}
	default:
		return errors.New("no such line")
	}
	return nil
}

// paths returns every image of a path.
func (p *plan) paths(points []paint.Point) (paths [][]terrain.Tile) {
	for _, motion := range p.symmetry {
		var path []terrain.Tile
		for _, at := range points {
			path = append(path, p.corner(motion.Apply(at)))
		}
		paths = append(paths, path)
	}
	return paths
}

func (p *plan) readOutposts(names []string, points []paint.Point) error {
	pads := p.corners(p.symmetry.Images(points...))
	if len(names) != len(pads) || names[0] == "" {
		return fmt.Errorf("want %d names, with | between them", len(pads))
	}
	for i, pad := range pads {
		p.Outposts = append(p.Outposts, terrain.Outpost{Name: strings.TrimSpace(names[i]), Location: pad.Sub(terrain.Outpost{}.PadCentre())})
	}
	return nil
}

// readArea takes in a line of the given width through the points, or with the width "fill" the figure that they enclose.
func (p *plan) readArea(kind, width string, points []paint.Point) error {
	var coordinates []float64
	for _, at := range points {
		coordinates = append(coordinates, at.X, at.Y)
	}
	var shape paint.Shape
	switch tiles, err := strconv.ParseFloat(width, 64); {
	case width == "fill" && len(points) > 2:
		shape = paint.Polygon(coordinates...)
	case err != nil || math.IsNaN(tiles):
		return errors.New(`want a width, or "fill" and three points or more`)
	case len(points) == 1:
		shape = paint.Disc(points[0].X, points[0].Y, tiles/2)
	default:
		shape = paint.Stroke(tiles, coordinates...)
	}
	rough := p.rough
	if kind == "paving" || kind == "clearing" {
		rough = 0
	}
	p.areas[kind] = append(p.areas[kind], p.symmetry.Roughen(shape, paint.Noise(p.Seed)+paint.Noise(len(kind)), rough))
	return nil
}
