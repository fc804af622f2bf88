package mapgen

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/panzer8/panzer8/game/internal/lattice"
)

// The limits of a recipe.
const (
	FewestPlayers = 2
	MostPlayers   = 16

	shortestSide, longestSide = 64, 800
	leastTilesPerPlayer       = 1024
	usualPlayers              = 4
)

const namePrefix = "random:"

// Recipe is all that decides a generated map. Any field may be left zero.
type Recipe struct {
	Seed          uint64
	Players       int    // 4 if zero
	Style         string // one of Styles; the seed chooses if it is empty
	Width, Height int    // in tiles; they suit the players if both are zero
}

// IsName reports whether the name of a map asks for a generated one, as "random:7" does.
func IsName(name string) bool { return strings.HasPrefix(strings.ToLower(name), namePrefix) }

// ParseName reads a name such as "random:7" or "random:7:8:lakes:256x192". After the seed, the order is free.
// A style's first letter will do.
func ParseName(name string) (r Recipe, err error) {
	parts := strings.Split(strings.TrimPrefix(strings.ToLower(name), namePrefix), ":")
	if r.Seed, err = strconv.ParseUint(parts[0], 10, 64); err != nil || !IsName(name) {
		return r, fmt.Errorf("map %.60q: want random:SEED with a whole number up to %d, and then any of :PLAYERS, :STYLE and :WxH",
			name, uint64(math.MaxUint64))
	}
	for _, part := range parts[1:] {
		if err := r.read(part); err != nil {
			return r, fmt.Errorf("map %.60q: %w", name, err)
		}
	}
	if err := r.Check(); err != nil {
		return r, fmt.Errorf("map %.60q: %w", name, err)
	}
	return r, nil
}

func (r *Recipe) read(part string) (err error) {
	switch players, notNumber := strconv.Atoi(part); {
	case notNumber == nil:
		r.Players = players
		return checkPlayers(players)
	case part == "":
		return errors.New("nothing follows a colon")
	case strings.ContainsAny(part, "0123456789"):
		r.Width, r.Height, err = ParseSize(part)
		return err
	}
	r.Style = part
	if i := slices.IndexFunc(Styles(), func(style string) bool { return style[:1] == part }); i >= 0 {
		r.Style = Styles()[i]
	}
	return nil
}

// ParseSize reads a size such as "256x192".
func ParseSize(text string) (width, height int, err error) {
	w, h, _ := strings.Cut(strings.ToLower(text), "x")
	width, widthErr := strconv.Atoi(strings.TrimSpace(w))
	height, heightErr := strconv.Atoi(strings.TrimSpace(h))
	if widthErr != nil || heightErr != nil {
		return 0, 0, fmt.Errorf("the size %.20q is not a width and a height in tiles, such as 256x192", text)
	}
	return width, height, checkSize(width, height)
}

// Name returns a name that ParseName turns into the same map. It leaves out what goes without saying.
func (r Recipe) Name() string {
	const longest = 31 // that NetPanzer's protocol carries
	var size, style string
	name, given, usual := fmt.Sprint(namePrefix, r.Seed), r.Complete(), Recipe{Seed: r.Seed, Players: r.Players}.Complete()
	if given.Players != usualPlayers {
		name += fmt.Sprint(":", given.Players)
	}
	if given.Width != usual.Width || given.Height != usual.Height {
		size = fmt.Sprintf(":%dx%d", given.Width, given.Height)
	}
	if given.Style != usual.Style {
		if style = ":" + given.Style; len(name+style+size) > longest {
			style = style[:2]
		}
	}
	return name + style + size
}

// Complete returns the recipe with what its zero fields stand for.
func (r Recipe) Complete() Recipe {
	styles := Styles()
	r.Players, r.Style = cmp.Or(r.Players, usualPlayers), cmp.Or(strings.ToLower(r.Style), styles[r.Seed%uint64(len(styles))])
	if r.Width == 0 && r.Height == 0 {
		r.Width = lattice.Root(int64(8500*r.Players+13000)) / 16 * 16
		if r.Height = r.Width; r.Players == 2 {
			r.Width, r.Height = 208, 144
		}
	}
	return r
}

// Check reports what is out of range.
func (r Recipe) Check() error {
	r = r.Complete()
	if err := cmp.Or(checkPlayers(r.Players), checkSize(r.Width, r.Height)); err != nil {
		return err
	}
	if !slices.Contains(Styles(), r.Style) {
		return fmt.Errorf("there is no style %.20q; the styles are %s", r.Style, strings.Join(Styles(), ", "))
	}
	if least := r.Players * leastTilesPerPlayer; r.Width*r.Height < least {
		side := lattice.Root(int64(least-1)) + 1
		return fmt.Errorf("%d x %d tiles are too few for %d players, who need as many as %d x %[4]d", r.Width, r.Height, r.Players, side)
	}
	return nil
}

func checkPlayers(players int) error {
	if players < FewestPlayers || players > MostPlayers {
		return fmt.Errorf("the number of players must be %d to %d, not %d", FewestPlayers, MostPlayers, players)
	}
	return nil
}

func checkSize(width, height int) error {
	if min(width, height) < shortestSide || max(width, height) > longestSide {
		return fmt.Errorf("the size is %d x %d tiles; each side must be %d to %d", width, height, shortestSide, longestSide)
	}
	return nil
}
