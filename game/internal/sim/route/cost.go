package route

import "github.com/panzer8/panzer8/game/terrain"

// Cost is the price of a way.
type Cost int32

// The price of a step on open ground. A diagonal takes a unit no longer; it costs more only so that ways run straight.
const (
	straight Cost = 10
	diagonal Cost = 12
)

// weight returns how many steps on open ground a tile of a class is worth, or 0 if it is blocked.
func weight(class terrain.Class) uint8 {
	switch {
	case class.Blocked():
		return 0
	case class == terrain.Rough:
		return 25
	case class == terrain.VeryRough:
		return 50
	}
	return 1
}

// stepCost returns the price of entering a tile of some weight in a direction.
func stepCost(weight uint8, d terrain.Direction) Cost {
	return Cost(weight)*straight + Cost(d%2)*(diagonal-straight)
}

// area is a rectangle of tiles that includes both its corners.
type area struct{ low, high terrain.Tile }

func areaOf(t terrain.Tile) area { return area{t, t} }

func (a area) contains(t terrain.Tile) bool {
	return t.X >= a.low.X && t.X <= a.high.X && t.Y >= a.low.Y && t.Y <= a.high.Y
}

func (a area) union(b area) area {
	return area{
		terrain.Tile{X: min(a.low.X, b.low.X), Y: min(a.low.Y, b.low.Y)},
		terrain.Tile{X: max(a.high.X, b.high.X), Y: max(a.high.Y, b.high.Y)},
	}
}

func (a area) grown(margin int, ground *terrain.Ground) area {
	by := terrain.Tile{X: margin, Y: margin}
	return area{ground.Clamp(a.low.Sub(by)), ground.Clamp(a.high.Add(by))}
}

// estimate returns the price of the way from t into a if all were open ground.
func (a area) estimate(t terrain.Tile) Cost {
	dx, dy := max(a.low.X-t.X, t.X-a.high.X, 0), max(a.low.Y-t.Y, t.Y-a.high.Y, 0)
	return Cost(max(dx, dy))*straight + Cost(min(dx, dy))*(diagonal-straight)
}
